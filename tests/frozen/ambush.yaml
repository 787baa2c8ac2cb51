format: 1
name: Symbol dice in a shipped game
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 5, weapon: hand_weapon, engagement: 1}
  foes:
    tactic: idle
    members:
      mob: {engagement: 1, henchmen: 5, toughness: 3}
script:
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: mob}, check: {success: 1}}
expect:
  - mob.wounds == 7
