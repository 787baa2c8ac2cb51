format: 1
name: Managing equipment is a manoeuvre even with no spare weapon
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
    hero: {middle_of_turn: [manage_equipment, manage_equipment]}
expect:
  - hero.fatigue == 1 and hero.weapon is unarmed
