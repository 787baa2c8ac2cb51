format: 1
name: A declaration is good for its own round only
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [50, 0]}
script:
  round 1:
    seer: {declare_retreat: true, declare_psychic: true}
  round 2:
    seer: {declare_retreat: false, declare_psychic: false}
expect:
  - not seer.retreating and not seer.channelling
  - count(history.manifest) == 0
