format: 1
name: A shaken side rolls, and the roll clears it
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    shaken: true
    members:
      grub: {at: [30, 0]}
expect:
  - each(history.roll.morale, it.round) == [1]
  - not cult.shaken
