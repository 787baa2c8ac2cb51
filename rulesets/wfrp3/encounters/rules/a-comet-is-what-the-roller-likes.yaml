format: 1
name: A comet is a success, a boon or a critical, settled before cancelling
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 1, skills: {weapon_skill: 1}, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, challenge: 1, comet: 1}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 1, comet: 1}, comet: boon}
  round 3:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, comet: 1}, comet: critical}
expect:
  - after: round
    round: 1
    that: orc.wounds == 3 and hero.fatigue == 1
  - hero.fatigue == 0
  - orc.wounds == 6 and count(orc.criticals) == 1
