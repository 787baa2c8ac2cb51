format: 1
name: The fallen, the routed and the surrendered stop nobody
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      fallen: {status: down, hp: 0, at: [3, 0]}
      fled: {status: routed, at: [20, 0]}
      prisoner: {status: surrendered, at: [30, 0]}
      grub: {at: [200, 0]}
script:
  round 1:
    vex: {movement: {action: move, to: [40, 0]}}
expect:
  - distance(vex.at, [40, 0]) == 0
  - count(history.attack) == 0
