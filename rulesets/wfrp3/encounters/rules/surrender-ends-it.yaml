format: 1
name: The fight is over once a side gives up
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
      rat: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    orc: {initiative: {success: 2}}
    rat: {initiative: {success: 1}}
  round 1:
    orc: {middle_of_turn: surrender}
expect:
  - winner == party
  - round == 1
  - rat.status == surrendered
  - each(history.turn where it.round == 1, it.actor) == [hero, orc]
