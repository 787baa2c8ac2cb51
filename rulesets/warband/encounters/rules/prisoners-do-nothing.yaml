format: 1
name: After a refused surrender the rounds go on, and the prisoners do nothing
ruleset: warband
seed: 1
rounds: 5
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
  cult:
    morale: 7
    shaken: true
    members:
      grub: {hp: 9, gear: [rifle], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: pass}
    cult: {morale: 8, break: surrender}
    squad: {accept_surrender: false}
  round 2:
    squad: {accept_surrender: true}
expect:
  - count(history.attack) == 0
  - round == 2 and winner == squad
