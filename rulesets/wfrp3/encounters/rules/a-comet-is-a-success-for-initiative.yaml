format: 1
name: On initiative a comet is a success, and boons do nothing
ruleset: wfrp3
seed: 1
rounds: 1
house_rules:
  - triggers:
      drilled: {before: roll.initiative, effects: [add: {rolled: dice.expertise}]}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 1}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 1, boon: 2, comet: 1}}
    orc: {initiative: {success: 1}}
expect:
  - each(history.slot where it.round == 1, it.space) == [2, 1]
  - hero.fatigue == 1
