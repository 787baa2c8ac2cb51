format: 1
name: Two boons remove 1 fatigue or stress, once, on a failed check too
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 4, fatigue: 2, stress: 2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 4}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {boon: 2}}
expect:
  - after: round
    round: 1
    that: hero.fatigue == 1 and hero.stress == 2
  - hero.fatigue == 1 and hero.stress == 1
