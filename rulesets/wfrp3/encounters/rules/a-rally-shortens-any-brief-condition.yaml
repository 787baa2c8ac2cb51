format: 1
name: A rally takes a token off a home-made brief condition too
ruleset: wfrp3
seed: 1
rounds: 1
house_rules:
  - conditions:
      dazed: {duration: 2, ticks: {after: end_of_turn, when: actor == bearer}}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {conditions: [dazed]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    gm: {rally: true}
expect:
  - not has(hero, dazed)
