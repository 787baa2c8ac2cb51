format: 1
name: The weakened add 2 misfortune dice on Strength, and do 2 less melee damage
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: hand_weapon, conditions: [weakened], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {}}
expect:
  - each(history.roll.check, it.rolled.misfortune) == [2, 0]
  - orc.wounds == 3  # 3 + 5 - 2 - 3
