format: 1
name: A card that passes gets its tokens, loses one a turn from that turn on, and can then be used again
ruleset: wfrp3
seed: 1
rounds: 4
sides:
  party:
    heroes: true
    members:
      hero: {cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {wound_threshold: 99, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {check: {success: 1}}
  round 2:
    hero: {check: {}}
  round 3:
    hero: {check: {}}
  round 4:
    hero: {check: {}}
expect:
  - after: heavy_blow
    round: 1
    that: first(hero.cards, it is heavy_blow).tokens == 3
  - after: round
    round: 1
    that: first(hero.cards, it is heavy_blow).tokens == 2
  - each(history.heavy_blow, it.round) == [1, 4]
  - each(history.melee_strike, it.round) == [2, 3]
