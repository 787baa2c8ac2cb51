format: 1
name: A brief condition starts with 3 tokens, and loses one only on its bearer's turn
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {conditions: [exposed]}
  foes:
    tactic: idle
    members:
      orc: {conditions: {exposed: 1}}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - before: end_of_turn
    round: 1
    when: actor == orc
    that: has(orc, exposed)
  - after: round
    round: 1
    that: not has(orc, exposed)
  - before: end_of_turn
    round: 3
    when: actor == hero
    that: has(hero, exposed)
  - not has(hero, exposed)
