format: 1
name: A natural 20 adds the dice's maximum, and a 19 does not
ruleset: warband
seed: 1
rounds: 1
house_rules: [brutal-criticals]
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
      grub: {hp: 20, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [20, 19], damage: [3, 3]}
expect:
  - each(history.damage, it.amount) == [11, 3]
