format: 1
name: Only a psyker who declared may manifest, and an unhurt one takes no test
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    morale: 12
    members:
      seer: {powers: [bolt], speed: 0, at: [0, 0]}
      silent: {powers: [bolt], speed: 0, at: [0, 0]}
      shy: {powers: [bolt], speed: 0, at: [0, 0]}
      distant: {powers: [bolt], speed: 0, at: [-1, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 20, ac: 30, at: [60, 0]}
script:
  round 1:
    seer: {declare_psychic: true, damage: 12}
    silent: {declare_psychic: false}
    shy: {declare_psychic: true, psychic: pass}
    distant: {declare_psychic: true}
expect:
  - each(history.manifest, it.actor) == [seer]
  - grub.hp == 8
  - count(history.roll.psy_test) == 0 and count(history.roll.to_hit) == 0
