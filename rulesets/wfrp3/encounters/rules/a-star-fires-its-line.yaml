format: 1
name: A star fires the card's star line, and is then no bane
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
    hero: {middle_of_turn: {action: heavy_blow, target: orc}, check: {success: 1, boon: 2, star: 1}, boon_line: inflict}
expect:
  - hero.fatigue == 1
  - has(orc, exposed)
