format: 1
name: Melee damage is Strength, the weapon and the card's bonus, less Toughness and Soak
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 4, agility: 2, weapon: hand_weapon, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {armour: [leather], engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 3}}
expect:
  - orc.wounds == 6  # 4 + 5 + 2 - 3 - 2
