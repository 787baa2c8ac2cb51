format: 1
name: A PC at 0 rolls for injury, adding the overkill, until the table says to fall
ruleset: warband
seed: 1
rounds: 1
house_rules: [death-and-dismemberment]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 2, pc: true, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [lightning_claw, lightning_claw], at: [5, 0]}
script:
  round 1:
    grub: {close_combat: fight, to_hit: [15, 15, 15, 15], damage: [3, 2, 2, 7]}
    vex: {injury: [2, 2, 4, 1]}
expect:
  - vex.speed == 20 and vex.hands == 1
  - vex.status == down and count(history.casualty) == 1
