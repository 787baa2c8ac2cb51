format: 1
name: The nearest third of a gun's range is +1 and the farthest -1
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      near: {gear: [pistol], at: [20, 0]}
      middle: {gear: [pistol], at: [40, 0]}
      far: {gear: [pistol], at: [41, 0]}
      farthest: {gear: [pistol], at: [60, 0]}
      beyond: {gear: [pistol], tactic: firing_line, at: [61, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [0, 0]}
script:
  round 1:
    near: {ranged_fire: fire, to_hit: 9}
    middle: {ranged_fire: fire, to_hit: 10}
    far: {ranged_fire: fire, to_hit: 10}
    farthest: {ranged_fire: fire, to_hit: 11}
expect:
  - each(history.attack, it.bonus) == [1, 0, -1, -1]
  - each(history.hit, it.attacker) == [near, middle, farthest]
