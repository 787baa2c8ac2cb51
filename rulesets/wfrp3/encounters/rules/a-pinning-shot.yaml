format: 1
name: A patient pinning shot overwhelms its target
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: longbow, cards: [pinning_shot]}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: pinning_shot, target: orc}, check: {success: 1, boon: 1}}
expect:
  - orc.wounds == 6  # 3 + 5 + 1 - 3
  - has(orc, overwhelmed)
