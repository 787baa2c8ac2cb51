format: 1
name: In neutral a card shows the longer side of the meter, conservative if equal
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {reckless_steps: 3, cards: [heavy_blow], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {cards: [heavy_blow], engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {success: 1}}
    orc: {middle_of_turn: {action: heavy_blow, target: hero}, check: {success: 1}}
expect:
  - orc.wounds == 5
  - hero.wounds == 4
