format: 1
name: Circling a foe is free; leaving any one foe provokes all in range, once
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 99, at: [0, 0]}
      kit: {hp: 99, at: [0, 200]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [4, 0]}
      snag: {at: [4, 200]}
      rat: {at: [-4, 200]}
script:
  round 1:
    vex: {movement: {action: move, to: [8, 0]}}
    kit: {movement: {action: move, to: [8, 200]}, provoked: 2}
expect:
  - vex.at == [8, 0] and kit.at == [8, 200]
  - each(history.attack, it.attacker) == [snag, rat]
