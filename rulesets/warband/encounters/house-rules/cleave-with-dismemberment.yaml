format: 1
name: A PC who stays up gives no cleave; one who falls does
ruleset: warband
seed: 1
rounds: 1
house_rules: [cleave, death-and-dismemberment]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 1, pc: true, at: [0, 0]}
      kit: {hp: 20, pc: true, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {level: 3, gear: [lightning_claw], at: [5, 0]}
script:
  round 1:
    grub: {close_combat: {action: fight, target: vex}, to_hit: [15, 15, 15], damage: [1, 4, 5]}
    vex: {injury: [1, 4]}
expect:
  - each(history.attack, it.target) == [vex, vex, kit]
  - vex.status == down and kit.hp == 15
