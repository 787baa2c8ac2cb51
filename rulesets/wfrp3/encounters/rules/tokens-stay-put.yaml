format: 1
name: Without an effect, the track is the same every round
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
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - each(history.slot where it.round == 3, it.space) == [2, 1]
  - count(history.roll.initiative) == 2
