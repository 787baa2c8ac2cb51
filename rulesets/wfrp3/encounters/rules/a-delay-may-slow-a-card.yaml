format: 1
name: A delay may put 2 tokens on a card that the GM picks
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: -2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 2, delay: 2}}
    gm: {delay: recharge, card_to_slow: dodge}
expect:
  - after: melee_strike
    that: first(hero.cards, it is dodge).tokens == 2
  - sum(hero.cards, it.tokens) == 1
  - each(encounter.track, it.space) == [2, 1]
