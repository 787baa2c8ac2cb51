format: 1
name: The track is rolled anew each round
ruleset: wfrp3
house_rules: [reroll-initiative]
seed: 1
rounds: 2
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
  round 2:
    hero: {initiative: {}}
    orc: {initiative: {success: 3}}
expect:
  - each(history.slot where it.round == 1, it.space) == [2, 1]
  - each(history.slot where it.round == 2, it.space) == [3, 0]
  - each(history.turn where it.round == 2, it.actor) == [orc, hero]
