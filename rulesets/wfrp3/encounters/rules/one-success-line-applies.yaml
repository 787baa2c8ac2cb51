format: 1
name: Only the best success line reached applies
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {success: 3}}
expect:
  - orc.wounds == 6  # 3 + 3 + 3 - 3, without the +1 of the first line
