format: 1
name: Armour class 14 is hit on a 10, and soaks 2
ruleset: warband
seed: 1
rounds: 1
house_rules: [armour-soaks]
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
    grub: {close_combat: fight, to_hit: [10, 10], damage: [5, 1]}
expect:
  - each(history.damage, it.amount) == [3, 0]
  - vex.hp == 7
