format: 1
name: A critical adds the plain maximum to an exploding roll
ruleset: warband
seed: 1
rounds: 1
house_rules: [exploding-damage, brutal-criticals]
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
    vex: {ranged_fire: fire, to_hit: 20, damage: {faces: [6, 2]}}
expect:
  - grub.hp == 6
