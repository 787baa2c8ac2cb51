format: 1
name: Henchmen make one check and take one turn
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
      goblins: {henchmen: 4}
script:
  opening:
    hero: {initiative: {success: 2}}
    goblins: {initiative: {success: 1}}
expect:
  - count(history.roll.initiative where it.by == goblins) == 1
  - after: roll.initiative
    when: by == goblins
    that: rolled == 3 * dice.characteristic
  - each(history.turn where it.round == 1, it.actor) == [hero, goblins]
