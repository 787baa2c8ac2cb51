format: 1
name: Dread makes its target afraid, and fear is a cause in every round that it lasts
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {powers: [dread], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    seer: {declare_psychic: true, psychic: manifest}
expect:
  - each(history.roll.morale, it.round) == [1, 2]
