format: 1
name: A basic card that is listed keeps its changes, and the others are added
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {cards: [{from: dodge, tokens: 3}]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - count(hero.cards) == 8
  - first(hero.cards, it is dodge).tokens == 2
