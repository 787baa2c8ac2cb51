format: 1
name: Fatigue above a physical rating, and stress above a mental one, add misfortune dice
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 5, stress: 4, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {}}
expect:
  - each(history.roll.check, it.rolled.misfortune) == [2, 1]
