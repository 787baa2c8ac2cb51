format: 1
name: Dex modifies every attack, str close combat attacks and damage, and a hit does at least 1
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {str: 18, dex: 16, gear: [pistol, combat_knife], at: [0, 0]}
      weed: {str: 3, gear: [combat_knife], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 20, at: [5, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, close_combat: fight, to_hit: [7, 5], damage: [4, 4]}
    weed: {close_combat: fight, to_hit: 13, damage: 2}
expect:
  - each(history.attack, it.bonus) == [3, 5, -3]
  - each(history.damage, it.amount) == [4, 7, 1]
  - each([3, 4, 5, 6, 8, 9, 12, 13, 15], modifier(it)) == [-3, -2, -2, -1, -1, 0, 0, 1, 1]
  - each([16, 17, 18, 19, 20, 22, 23, 24, 25], modifier(it)) == [2, 2, 3, 3, 4, 4, 5, 5, 6]
