format: 1
name: Close combat range can be changed
ruleset: warband
seed: 1
rounds: 1
options: {close_range: 10}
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
      grub: {hp: 99, at: [30, 0]}
script:
  round 1:
    vex: {movement: advance, close_combat: fight}
expect:
  - distance(vex.at, [20, 0]) == 0
  - count(history.attack) == 1
