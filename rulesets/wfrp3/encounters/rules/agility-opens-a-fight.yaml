format: 1
name: Initiative in a fight is one simple Agility check, in neutral stance
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {agility: 4, fellowship: 2, stance: 2}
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
    that:
      - rolled == 4 * dice.characteristic
      - round == 0
  - count(history.roll.initiative) == 2
