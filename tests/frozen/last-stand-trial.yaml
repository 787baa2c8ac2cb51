format: 1
name: A house rule over a shipped game
ruleset: warband
house_rules: [last-stand.yaml]
seed: 1
rounds: 2

sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 4, leader: true, at: [0, 0]}
  cult:
    tactic: idle
    members:
      grub: {gear: [pistol], at: [30, 0]}

script:
  round 1:
    grub: {ranged_fire: fire, to_hit: 18, damage: 6}
  round 2:
    grub: {ranged_fire: fire, to_hit: 18, damage: 2}

expect:
  - after: round
    round: 1
    that: vex.hp == 1
  - vex.status == down
