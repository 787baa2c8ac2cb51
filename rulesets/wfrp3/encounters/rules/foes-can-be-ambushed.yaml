format: 1
name: An ambush adds its challenge die to the foes' checks when they are the ones caught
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
    ambushed: true
    members:
      orc: {}
expect:
  - after: roll.initiative
    that: rolled.challenge == (1 if by == orc else 0)
