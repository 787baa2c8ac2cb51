format: 1
name: Failing to decide twice raises tension, and a third time is only a warning
ruleset: wfrp3
seed: 1
rounds: 1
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
    party: {who_acts: [none, none, none, hero]}
expect:
  - party.tension == 1
  - each(history.turn where it.round == 1, it.actor) == [hero, orc]
