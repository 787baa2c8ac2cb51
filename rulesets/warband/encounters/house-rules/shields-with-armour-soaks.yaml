format: 1
name: A blow soaked to nothing asks nobody for a shield
ruleset: warband
seed: 1
rounds: 1
house_rules: [splintered-shields, armour-soaks]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 10, ac: 14, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [lightning_claw], at: [5, 0]}
script:
  round 1:
    grub: {close_combat: fight, to_hit: [15, 15], damage: [2, 8]}
    vex: {splinter: true}
expect:
  - vex.hp == 10 and vex.shields == 0
