format: 1
name: When the target drops, the attacks left over go to another foe in range
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [lightning_claw, lightning_claw], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 2, at: [5, 0]}
      snag: {hp: 2, at: [0, 5]}
      far: {hp: 2, at: [6, 0]}
script:
  round 1:
    vex: {close_combat: {action: fight, target: snag}, to_hit: [15, 2, 15], damage: [2, 2]}
expect:
  - each(history.attack, it.target) == [snag, grub, grub]
