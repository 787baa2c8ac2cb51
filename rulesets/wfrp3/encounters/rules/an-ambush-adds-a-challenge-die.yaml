format: 1
name: An ambush adds a challenge die, and net successes count, never below 0
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    ambushed: true
    members:
      hero: {}
      ally: {}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 3, challenge: 1}}
    ally: {initiative: {success: 1, challenge: 2}}
    orc: {initiative: {success: 1, boon: 2}}
expect:
  - after: roll.initiative
    that: rolled.challenge == (1 if by.side == party else 0)
  - each(history.slot where it.round == 1, it.space) == [2, 1, 0]
