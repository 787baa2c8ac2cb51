format: 1
name: A fourth failure costs more tension, and the token for this round only
ruleset: wfrp3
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
  round 1:
    party: {who_acts: [none, none, none, none]}
expect:
  - party.tension == 2
  - each(history.slot where it.round == 1, it.space) == [2, 1]
  - each(history.turn where it.round == 1, it.actor) == [orc]
  - each(history.turn where it.round == 2, it.actor) == [hero, orc]
