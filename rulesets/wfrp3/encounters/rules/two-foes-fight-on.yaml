format: 1
name: With three sides it goes on until no two foes are left
ruleset: wfrp3
seed: 1
rounds: 4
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
  vermin:
    tactic: idle
    members:
      rat: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    orc: {initiative: {success: 2}}
    rat: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: escape}
  round 2:
    orc: {middle_of_turn: surrender}
expect:
  - round == 2
  - winner == vermin
