format: 1
name: A PC never breaks, and a side with only PCs left does not roll
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 7
    members:
      vex: {pc: true, conditions: [afraid], at: [0, 0]}
      porter: {at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    squad: {morale: 12, break: rout}
expect:
  - vex.status == fighting and porter.status == routed
  - count(history.roll.morale) == 1
