format: 1
name: Whoever arrives past the wound threshold takes no part
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
      ally: {wounds: 13}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - count(history.roll.initiative) == 2
  - each(history.turn where it.round == 1, it.actor) == [hero, orc]
