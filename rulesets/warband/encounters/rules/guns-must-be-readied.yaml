format: 1
name: A gun cannot be fired until it is readied, which takes the move
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    morale: 12
    members:
      vex: {gear: [{from: rifle, readied: false}], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [100, 0]}
script:
  round 1:
    vex: {movement: {action: ready, weapon: rifle}}
expect:
  - each(history.fire, it.round) == [2]
  - vex.at == [0, 0]
