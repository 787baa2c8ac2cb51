format: 1
name: Challenges cancel successes, and one success left is a pass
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
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 2, challenge: 2}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 3, challenge: 2}}
expect:
  - after: round
    round: 1
    that: orc.wounds == 0
  - orc.wounds == 3
