format: 1
name: Lingering effects come first, then morale, then changes to statistics, then the end of play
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
    morale: 7
    shaken: true
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    cult: {morale: 8, break: rout}
expect:
  - after: lingering_effects
    that: count(history.roll.morale) == 0
  - before: changes_take_hold
    that: grub.status == routed
  - winner == squad
