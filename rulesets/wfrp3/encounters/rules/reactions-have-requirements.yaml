format: 1
name: Block needs Toughness 3 and a shield, parry Strength 3 and a weapon, dodge Agility 3
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    members:
      frail: {strength: 2, toughness: 2, agility: 2, weapon: dagger, armour: [buckler], engagement: 1}
      bare: {agility: 2, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 3}}
    frail: {initiative: {}}
    bare: {initiative: {}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: frail}, check: {}}
    frail: {middle_of_turn: pass}
    bare: {middle_of_turn: pass}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: bare}, check: {}}
    frail: {middle_of_turn: pass}
    bare: {middle_of_turn: pass}
expect:
  - count(history.react) == 0
