format: 1
name: A turn has a beginning, a middle and an end, and abilities can hook into them
ruleset: wfrp3
seed: 1
rounds: 1
catalog:
  steady_nerves:
    kind: card
    triggers:
      breathe_in: {before: beginning_of_turn, when: actor == bearer, effects: [subtract: {bearer.stress: 1}]}
      breathe_out: {before: end_of_turn, when: actor == bearer, effects: [subtract: {bearer.stress: 1}]}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stress: 2, cards: [steady_nerves]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - before: middle_of_turn
    when: actor == hero
    that: hero.stress == 1
  - before: end_of_turn
    that: not actor.acted
  - after: end_of_turn
    when: actor == hero
    that: hero.stress == 0 and hero.acted
