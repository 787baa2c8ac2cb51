format: 1
name: Initiative, provoked attacks and the Warp's toll are 1d6, and the psyker's test is 1d20
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 40, gear: [rifle], powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 40, at: [5, 0]}
script:
  round 1:
    seer: {declare_psychic: true, ranged_fire: fire, provoked: 1, psychic: manifest, psy_test: 19, open_warp: true}
    grub: {to_hit: 19}
expect:
  - after: [roll.initiative, roll.provoked, roll.warp_toll]
    that: least(rolled) == 1 and most(rolled) == 6
  - after: roll.psy_test
    that: least(rolled) == 1 and most(rolled) == 20
  - count(history.roll.provoked) == 1 and count(history.roll.warp_toll) == 1
