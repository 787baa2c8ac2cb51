format: 1
name: Parry meets melee attacks only
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: longbow}
  foes:
    members:
      orc: {agility: 2, weapon: dagger}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: ranged_shot, target: orc}, check: {}}
    orc: {middle_of_turn: pass}
expect:
  - count(history.react) == 0
