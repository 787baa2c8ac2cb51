format: 1
name: Tokens go from the top, heroes first on one space and then the sides as listed
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  foes:
    tactic: idle
    members:
      orc: {}
  vermin:
    tactic: idle
    members:
      rat: {}
      bat: {}
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
script:
  opening:
    hero: {initiative: {success: 1}}
    orc: {initiative: {success: 1}}
    rat: {initiative: {success: 1}}
    bat: {initiative: {success: 3}}
expect:
  - each(history.slot where it.round == 1, it.side) == [vermin, party, foes, vermin]
