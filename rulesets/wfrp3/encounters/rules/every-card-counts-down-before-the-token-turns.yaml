format: 1
name: A token comes off each recharging card, and only then is the activation token turned
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {cards: [{from: heavy_blow, tokens: 3}, {from: dodge, tokens: 2}]}
  foes:
    tactic: idle
    members:
      orc: {}
expect:
  - first(hero.cards, it is heavy_blow).tokens == 2
  - first(hero.cards, it is dodge).tokens == 1
  - after: count_down
    that: not actor.acted
