format: 1
name: Only those who surrendered with the one attacked rejoin
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 7
    members:
      old: {status: surrendered, at: [50, 0]}
      grub: {hp: 1, count: 3, at: [30, 0]}
script:
  round 1:
    squad: {accept_surrender: false}
    cult: {morale: 9, break: surrender}
    vex: {ranged_fire: {action: fire, target: grub_1}, to_hit: 20}
  round 2:
    vex: {ranged_fire: {action: fire, target: grub_2}, to_hit: 1}
expect:
  - grub_2.status == fighting and grub_3.status == fighting
  - old.status == surrendered
