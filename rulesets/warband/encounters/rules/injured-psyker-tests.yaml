format: 1
name: A psyker injured this round passes at or under psy, or loses the power
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 20, psy: 12, powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 30, gear: [pistol], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: fire, to_hit: 19, damage: 1}
    seer: {declare_psychic: true, psychic: manifest, psy_test: 12, damage: 2}
  round 2:
    grub: {ranged_fire: fire, to_hit: 19, damage: 1}
    seer: {declare_psychic: true, psychic: manifest, psy_test: 13, open_warp: false}
  round 3:
    seer: {declare_psychic: true, psychic: manifest, damage: 5}
expect:
  - grub.hp == 23
  - each(history.roll.psy_test, it.round) == [1, 2]
