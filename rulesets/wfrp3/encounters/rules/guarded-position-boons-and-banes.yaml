format: 1
name: On a guarded position 2 boons hasten an engaged ally's card, and 1 bane is 1 stress
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, engagement: 1}
      ally: {engagement: 1, cards: [{from: dodge, tokens: 5}]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: guarded_position, check: {boon: 2}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {bane: 1}}
expect:
  - after: guarded_position
    round: 1
    that: first(ally.cards, it is dodge).tokens == 4
  - hero.stress == 1
