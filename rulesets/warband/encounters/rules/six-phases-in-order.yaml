format: 1
name: The six phases come in order, once a round
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {count: 2, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {count: 2, at: [50, 0]}
expect:
  - {before: ranged_fire, that: count(history.round_setup) == round and count(history.movement) == round - 1}
  - {before: movement, that: count(history.ranged_fire) == round and count(history.close_combat) == round - 1}
  - {before: close_combat, that: count(history.movement) == round and count(history.psychic) == round - 1}
  - {before: psychic, that: count(history.close_combat) == round and count(history.round_resolution) == round - 1}
  - {before: round_resolution, that: count(history.psychic) == round}
  - count(history.round_resolution) == 2
