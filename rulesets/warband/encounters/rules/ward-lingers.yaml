format: 1
name: A ward adds 2 to armour class through the next two rounds
ruleset: warband
seed: 1
rounds: 4
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {powers: [ward], at: [0, 0]}
      vex: {ac: 12, at: [0, 10]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    seer: {declare_psychic: true, psychic: {action: manifest, target: vex}}
expect:
  - after: psychic
    that: vex.armour_class == (14 if round <= 3 else 12)
