format: 1
name: A card whose check fails gets no tokens
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {}}
expect:
  - after: heavy_blow
    that: sum(hero.cards, it.tokens) == 0
