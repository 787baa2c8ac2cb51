format: 1
name: Two banes add 1 fatigue or stress
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {bane: 2}}
  round 2:
    hero: {middle_of_turn: assess_the_situation, check: {bane: 2}}
expect:
  - after: round
    round: 1
    that: hero.fatigue == 1 and hero.stress == 0
  - hero.fatigue == 1 and hero.stress == 1
