format: 1
name: Luck makes up a miss point for point, while it lasts
ruleset: warband
seed: 1
rounds: 1
house_rules: [luck]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [lightning_claw], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 10, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [8, 8], spend_luck: true, damage: 4}
expect:
  - vex.luck == 1 and grub.hp == 6
