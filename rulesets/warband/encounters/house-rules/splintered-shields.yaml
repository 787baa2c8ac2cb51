format: 1
name: A shield is worth a point of armour, or one hit
ruleset: warband
seed: 1
rounds: 1
house_rules: [splintered-shields]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 10, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [lightning_claw, combat_knife], at: [5, 0]}
script:
  round 1:
    grub: {close_combat: fight, to_hit: [10, 11, 10], damage: [8, 3]}
    vex: {splinter: true}
expect:
  - vex.hp == 7 and vex.shields == 0
  - count(history.miss) == 1
