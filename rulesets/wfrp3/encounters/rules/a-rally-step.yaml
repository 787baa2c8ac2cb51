format: 1
name: A rally step eases stance, cards, brief conditions, fatigue and stress by one
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: -2, fatigue: 2, stress: 1, conditions: {exposed: 2}, cards: [{from: dodge, tokens: 3}]}
  foes:
    tactic: idle
    members:
      orc: {stance: 1, conditions: [inspired]}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    gm: {rally: true}
expect:
  - hero.stance == -1 and orc.stance == 0
  - hero.fatigue == 1 and hero.stress == 0
  - not has(hero, exposed) and has(orc, inspired)
  - first(hero.cards, it is dodge).tokens == 1
