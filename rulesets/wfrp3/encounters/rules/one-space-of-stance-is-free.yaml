format: 1
name: One space of stance is free, each further one costs 1 stress, and untold it stays put
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {stance_shift: 1}
  round 2:
    hero: {stance_shift: -3}
expect:
  - after: beginning_of_turn
    round: 1
    when: actor == hero
    that: hero.stance == 1 and hero.stress == 0
  - hero.stance == -2
  - hero.stress == 2
