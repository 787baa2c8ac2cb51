format: 1
name: A newcomer gets an Initiative, and acts from the next round
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      ada: {}
  monsters:
    tactic: idle
    members:
      thug: {}
script:
  round 1:
    ada:
      turn: [{gm: [{spawn: wolf, side: monsters}]}, pass]
expect:
  - last(combatants).initiative == 12
  - first(history.turn where it.round == 2).actor is wolf
