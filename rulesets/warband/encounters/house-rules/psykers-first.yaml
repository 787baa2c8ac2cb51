format: 1
name: A psyker manifests before anyone can shoot
ruleset: warband
seed: 1
rounds: 1
house_rules: [psykers-first]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 20, powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 20, gear: [pistol], at: [30, 0]}
script:
  round 1:
    seer: {declare_psychic: true, psychic: manifest}
    grub: {ranged_fire: fire, to_hit: 20}
expect:
  - each(history.damage, it.target) == [grub, seer]
  - count(history.roll.psy_test) == 0
