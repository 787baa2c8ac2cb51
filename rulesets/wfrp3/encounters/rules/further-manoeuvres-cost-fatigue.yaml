format: 1
name: One manoeuvre is free, and each further one costs 1 fatigue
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
      orc: {at: 2}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero:
      middle_of_turn: [{action: move, to: 1}, {action: move, to: 2}, {action: engage, target: orc}, melee_strike]
      check: {}
expect:
  - hero.fatigue == 2
  - hero.at == 2
  - hero.engagement == orc.engagement and hero.in_melee
