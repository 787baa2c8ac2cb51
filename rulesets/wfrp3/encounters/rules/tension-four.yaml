format: 1
name: Reaching tension 4 gives every hero 1 stress, once
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    tension: 3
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
    party: {who_acts: [none, none, none, none]}
expect:
  - party.tension == 5
  - all(party.members, it.stress == 1 and it.fatigue == 0)
  - orc.wounds == 0
