format: 1
name: Damage in the setup is an injury; a hit that does no damage is not
ruleset: warband
seed: 1
rounds: 1
house_rules:
  - triggers:
      force_field: {before: damage, when: weapon != none, effects: [set: {amount: 0}]}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      burnt: {hp: 20, powers: [bolt], conditions: [warpfire], at: [0, 0]}
      shot: {hp: 20, powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, gear: [pistol], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: {action: fire, target: shot}, to_hit: 19}
    burnt: {declare_psychic: true, psychic: manifest, psy_test: 1}
    shot: {declare_psychic: true, psychic: manifest}
expect:
  - each(history.roll.psy_test, it.by) == [burnt]
