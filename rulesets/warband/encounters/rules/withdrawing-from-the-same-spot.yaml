format: 1
name: A figure on the very spot of a foe can still withdraw
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 20, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [0, 0]}
script:
  round 1:
    vex: {movement: withdraw, provoked: 2}
expect:
  - count(history.attack) == 2
  - distance(vex.at, grub.at) == 40
