format: 1
name: When every side has broken, nobody wins
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 7
    shaken: true
    members:
      vex: {at: [0, 0]}
  cult:
    tactic: idle
    morale: 7
    shaken: true
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    squad: {morale: 8, break: rout}
    cult: {morale: 8, break: rout}
expect:
  - round == 1 and winner == none
