format: 1
name: The reckless face has its own lines
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {bane: 1}}
  round 2:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {success: 1, boon: 1}}
expect:
  - has(hero, exposed)
  - orc.wounds == 6  # 3 + 3 + 2 + 1 - 3
