format: 1
name: A Fighting Retreat slows only a move that leaves close combat
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
      kit: {at: [0, 200]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [10, 0]}
      snag: {at: [-5, 200]}
      far: {at: [100, 200]}
script:
  round 1:
    vex: {declare_retreat: true, movement: withdraw}
    kit: {declare_retreat: true, movement: {action: advance, target: far}}
expect:
  - distance(vex.at, [-40, 0]) == 0
  - distance(kit.at, [20, 200]) == 0
  - count(history.attack) == 0
