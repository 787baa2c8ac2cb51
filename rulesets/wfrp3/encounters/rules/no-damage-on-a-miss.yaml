format: 1
name: Extra damage and criticals need a hit
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, weapon: great_weapon, cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {boon: 3}}
expect:
  - orc.wounds == 0
  - count(history.damage) == 0
