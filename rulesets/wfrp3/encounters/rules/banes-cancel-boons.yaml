format: 1
name: Banes cancel boons one for one
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 1, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 2, bane: 1}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 1, bane: 2}}
expect:
  - after: round
    that: hero.fatigue == 1
