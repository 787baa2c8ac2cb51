format: 1
name: A fortune point removes one token
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fortune_points: 1, cards: [{from: dodge, tokens: 3}]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: hasten}
expect:
  - hero.fortune_points == 0
  - first(hero.cards, it is dodge).tokens == 1
