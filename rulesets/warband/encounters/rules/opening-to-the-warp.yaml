format: 1
name: A psyker who opens to the Warp manifests, and pays only when changes take hold
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 20, psy: 12, con: 13, level: 2, powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 30, gear: [pistol], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: fire, to_hit: 19, damage: 3}
    seer: {declare_psychic: true, psychic: manifest, psy_test: 13, open_warp: true, warp_toll: 3, damage: 7}
expect:
  - grub.hp == 23
  - after: morale_step
    that: seer.con == 13 and seer.hp == 17
  - seer.con == 12 and seer.hp == 15
  - toll(1) == str and toll(2) == dex and toll(4) == int and toll(5) == psy and toll(6) == cha
