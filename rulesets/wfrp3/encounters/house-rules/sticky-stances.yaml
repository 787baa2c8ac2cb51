format: 1
name: Crossing neutral costs 1 more stress, and stopping on it does not
ruleset: wfrp3
house_rules: [sticky-stances]
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {stance_shift: -2}
  round 2:
    hero: {stance_shift: 1}
  round 3:
    hero: {stance_shift: 1}
expect:
  - after: round
    that: hero.stress == 2
  - hero.stance == 1
