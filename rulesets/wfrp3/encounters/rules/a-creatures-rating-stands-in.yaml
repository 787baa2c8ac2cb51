format: 1
name: A creature's own rating stands in for a weapon's, and is not added to it
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {damage_rating: 4, weapon: hand_weapon, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {success: 1}}
expect:
  - hero.wounds == 4  # 3 + 4 - 3
