format: 1
name: Exertion costs 1 once a check, fatigue if physical and stress if mental
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 2, exertion: 2}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {success: 2, exertion: 2}}
expect:
  - after: round
    round: 1
    that: hero.fatigue == 1 and hero.stress == 0
  - hero.fatigue == 1 and hero.stress == 1
