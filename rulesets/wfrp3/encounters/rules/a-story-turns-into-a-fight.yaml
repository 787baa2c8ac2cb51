format: 1
name: When a story turns into a fight, everyone rolls initiative
ruleset: wfrp3
seed: 1
rounds: 2
encounter: {mode: story}
house_rules:
  - triggers:
      swords_out: {after: round, effects: [set: {encounter.mode: combat}]}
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
  round 2:
    hero: {initiative: {}}
    orc: {initiative: {success: 1}}
expect:
  - each(history.turn, it.actor) == [hero, orc, orc, hero]
