format: 1
name: Those who have fled count towards half a side's numbers, and their fear is no cause
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      runner: {status: routed, conditions: [afraid], at: [30, 0]}
      victim: {hp: 1, at: [30, 0]}
      grub: {count: 2, at: [30, 0]}
script:
  round 2:
    vex: {ranged_fire: {action: fire, target: victim}, to_hit: 19}
expect:
  - each(history.roll.morale, it.round) == [2]
  - after: morale_test
    that: causes == ['its first casualty', 'the loss of half its numbers']
