format: 1
name: Assessing is simple when not engaged; 2 boons take a token off a card, and 2 banes put one on
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 2, cards: [{from: dodge, tokens: 5}]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: assess_the_situation, check: {boon: 2}}
  round 2:
    hero: {middle_of_turn: assess_the_situation, check: {bane: 2}}
    gm: {bane_line: token_on, card_to_slow: dodge}
expect:
  - after: roll.check
    that: rolled.challenge == 0
  - after: assess_the_situation
    round: 1
    that: first(hero.cards, it is dodge).tokens == 4
  - after: assess_the_situation
    round: 2
    that: first(hero.cards, it is dodge).tokens == 4
