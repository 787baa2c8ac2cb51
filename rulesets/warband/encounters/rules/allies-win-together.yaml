format: 1
name: Play stops when only allies are left
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 12
    allies: [militia]
    members:
      vex: {gear: [pistol], at: [0, 0]}
  militia:
    tactic: idle
    morale: 12
    allies: [squad]
    members:
      kit: {at: [0, 5]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 2, at: [30, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 15, damage: 2}
expect:
  - round == 1 and winner == squad
  - count(history.round_resolution) == 1
