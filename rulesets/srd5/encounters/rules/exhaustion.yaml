format: 1
name: Each level of exhaustion takes 2 off d20 tests and 5 feet off speed, and the sixth kills
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {}
      bo: {}
  monsters:
    tactic: idle
    members:
      wall: {ac: 30, at: [5, 0]}
script:
  round 1:
    ada:
      turn: [{gm: [{repeat: 2, do: [{apply: exhaustion, to: ada}]}]}, attack]
      to_hit: 10
    bo:
      turn: [{gm: [{repeat: 6, do: [{apply: exhaustion, to: bo}]}]}, pass]
expect:
  - first(history.attack_roll).bonus == 2 - 4 and ada.speed == 20
  - bo.dead
