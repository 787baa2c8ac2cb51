format: 1
name: In story mode nobody rolls, and the GM picks who acts
ruleset: wfrp3
seed: 1
rounds: 2
encounter: {mode: story}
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
script:
  round 1:
    gm: {who_acts: [orc, ally, hero]}
  round 2:
    gm: {who_acts: [ally, orc, hero]}
expect:
  - count(history.roll.initiative) == 0
  - count(history.slot) == 0
  - each(history.turn where it.round == 1, it.actor) == [orc, ally, hero]
  - each(history.turn where it.round == 2, it.actor) == [ally, orc, hero]
