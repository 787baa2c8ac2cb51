format: 1
name: Reaching tension 8 gives 2 stress and 1 fatigue, and resets it
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    tension: 7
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
    party: {who_acts: [none, none]}
expect:
  - party.tension == 0
  - hero.stress == 2
  - hero.fatigue == 1
