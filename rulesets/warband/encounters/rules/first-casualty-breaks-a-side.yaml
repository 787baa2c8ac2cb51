format: 1
name: A side that rolls above its morale after its first casualty routs
ruleset: warband
seed: 1
rounds: 3
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 7
    members:
      grub: {hp: 2, count: 5, at: [30, 0]}
script:
  round 1:
    cult: {morale: 8, break: rout}
    vex: {ranged_fire: fire, to_hit: 20, damage: 6}
expect:
  - before: round_resolution
    that: grub_2.status == fighting
  - count(cult.members, it.status == routed) == 4
  - round == 1 and winner == squad
