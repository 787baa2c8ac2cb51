format: 1
name: Above keeps the higher die, below the lower, and having both rolls one
ruleset: warband
seed: 1
rounds: 1
house_rules: [high-ground]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      above: {height: 20, gear: [pistol], at: [0, 0]}
      below: {height: 0, gear: [pistol], at: [0, 0]}
      both: {height: 20, gear: [pistol], at: [25, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, height: 10, at: [30, 0]}
script:
  round 1:
    above: {ranged_fire: fire, to_hit: {faces: [4, 17]}}
    below: {ranged_fire: fire, to_hit: {faces: [4, 17]}}
    both: {ranged_fire: fire, to_hit: {faces: [9]}}
expect:
  - each(history.attack, it.natural) == [17, 4, 9]
