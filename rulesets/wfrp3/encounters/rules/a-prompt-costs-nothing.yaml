format: 1
name: Undecided heroes are prompted first, and the count starts again at each token
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
      ally: {}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    party: {who_acts: [none, ally, none, hero]}
expect:
  - party.tension == 0
  - each(history.turn where it.round == 1, it.actor) == [ally, hero, orc]
