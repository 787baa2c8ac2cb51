format: 1
name: Whoever loses a turn is not picked again that round
ruleset: wfrp3
seed: 1
rounds: 1
encounter: {mode: story}
house_rules:
  - triggers:
      stunned: {before: turn, when: actor == first(combatants), effects: [cancel]}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
      ally: {}
  foes:
    tactic: idle
    members:
      orc: {}
expect:
  - each(history.turn, it.actor) == [ally, orc]
  - hero.acted
