format: 1
name: A move goes up to speed, and ends where close combat begins, even in passing
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
      kit: {at: [0, 103]}
      orla: {speed: 30, at: [-100, 0]}
      dace: {at: [0, 300]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [20, 0]}
      snag: {at: [20, 100]}
script:
  round 1:
    vex: {movement: {action: advance, target: grub}}
    kit: {movement: {action: move, to: [40, 103]}}
    orla: {movement: {action: advance, target: grub}}
    dace: {movement: {action: move, to: [10, 310]}}
expect:
  - distance(vex.at, [15, 0]) == 0
  - distance(kit.at, [16, 103]) == 0
  - distance(orla.at, [-70, 0]) == 0
  - dace.at == [10, 310]
