format: 1
name: Wounds that a house rule adds directly knock out
ruleset: wfrp3
seed: 1
rounds: 3
house_rules:
  - triggers:
      bleeding: {after: turn, effects: [add: {actor.wounds: 1}]}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
  foes:
    tactic: idle
    members:
      orc: {wounds: 11}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - orc.status == knocked_out and count(orc.criticals) == 1
  - winner == party and round == 2
