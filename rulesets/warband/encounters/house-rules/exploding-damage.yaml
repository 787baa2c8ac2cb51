format: 1
name: A pistol's 6 is rolled again and added
ruleset: warband
seed: 1
rounds: 1
house_rules: [exploding-damage]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 20, at: [30, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 15, damage: {faces: [6, 6, 2]}}
expect:
  - grub.hp == 6
