format: 1
name: Damage over time comes before declarations, and those before initiative
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 20, powers: [bolt], conditions: [warpfire], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [50, 0]}
script:
  round 1:
    seer: {flames: 3, declare_retreat: true, declare_psychic: true}
    grub: {declare_retreat: true}
expect:
  - before: declarations
    that: seer.hp == 17 and count(history.roll.initiative) == 0
  - before: roll.initiative
    that: seer.retreating and seer.channelling and grub.retreating
