format: 1
name: Even a bold character stops at the end of the meter
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: bold
    heroes: true
    members:
      hero: {reckless_steps: 1}
  foes:
    tactic: idle
    members:
      orc: {at: 50}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - hero.stance == 1
