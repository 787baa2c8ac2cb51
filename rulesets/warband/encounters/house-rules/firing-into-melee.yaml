format: 1
name: A shot into a melee may strike a friend
ruleset: warband
seed: 1
rounds: 1
house_rules: [firing-into-melee]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [rifle], at: [0, 0]}
      kit: {hp: 10, at: [85, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 10, at: [90, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 15, damage: 4}
    gm: {struck: kit}
expect:
  - kit.hp == 6 and grub.hp == 10
