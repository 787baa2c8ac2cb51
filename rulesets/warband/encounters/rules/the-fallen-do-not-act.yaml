format: 1
name: At 0 hit points a figure is a casualty, and does not act
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    morale: 12
    members:
      grub: {hp: 3, gear: [pistol], at: [30, 0]}
script:
  round 1:
    squad: {initiative: 6}
    cult: {initiative: 1}
    vex: {ranged_fire: fire, to_hit: 15, damage: 5}
expect:
  - grub.hp == 0 and grub.status == down
  - each(history.casualty, it.who) == [grub]
  - count(history.attack) == 1 and winner == squad
