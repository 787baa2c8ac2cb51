format: 1
name: A surrender is accepted unless the victor says otherwise
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 12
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
    cult: {morale: 8, break: surrender}
expect:
  - grub.status == surrendered
  - round == 1 and winner == squad
