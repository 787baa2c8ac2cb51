format: 1
name: Everyone has one turn a round, and activation tokens turn face up for the next
ruleset: wfrp3
seed: 1
rounds: 2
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
expect:
  - before: turn
    when: actor == hero
    that: not hero.acted and not orc.acted
  - before: slot
    when: side == foes
    that: hero.acted and not orc.acted
  - each(history.turn where it.round == 1, it.actor) == [hero, orc]
  - each(history.turn where it.round == 2, it.actor) == [hero, orc]
