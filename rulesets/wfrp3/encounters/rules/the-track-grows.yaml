format: 1
name: Each check puts a token on its successes, from 0 to as far as needed
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {agility: 12}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 11}}
    orc: {initiative: {}}
expect:
  - each(history.slot where it.round == 1, it.space) == [11, 0]
