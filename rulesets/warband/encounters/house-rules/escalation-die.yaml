format: 1
name: PCs gain 1 to hit a round, up to 6
ruleset: warband
seed: 1
rounds: 9
house_rules: [escalation-die]
sides:
  squad:
    morale: 12
    members:
      vex: {pc: true, hp: 999, at: [0, 0]}
  cult:
    morale: 12
    members:
      grub: {hp: 999, at: [5, 0]}
expect:
  - each(history.attack where it.attacker == vex, it.bonus) == [0, 1, 2, 3, 4, 5, 6, 6, 6]
  - all(history.attack where it.attacker == grub, it.bonus == 0)
