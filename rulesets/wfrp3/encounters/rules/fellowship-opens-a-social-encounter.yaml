format: 1
name: Initiative in a social encounter is a Fellowship check
ruleset: wfrp3
seed: 1
rounds: 1
encounter: {mode: social}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {agility: 2, fellowship: 5}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - after: roll.initiative
    when: by == hero
    that: rolled == 5 * dice.characteristic
