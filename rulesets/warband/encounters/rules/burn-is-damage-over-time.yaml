format: 1
name: Burn does its damage as each of the next three rounds begins
ruleset: warband
seed: 1
rounds: 5
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {powers: [burn], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 20, at: [30, 0]}
script:
  round 1:
    seer: {declare_psychic: true, psychic: manifest}
  round 2:
    grub: {flames: 1}
  round 3:
    grub: {flames: 2}
  round 4:
    grub: {flames: 4}
expect:
  - grub.hp == 13
  - before: damage
    that: during.round_setup != none
