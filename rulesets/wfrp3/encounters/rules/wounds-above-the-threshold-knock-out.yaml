format: 1
name: Wounds above the threshold knock out, and turn one wound critical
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
      orc: {wounds: 9, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
expect:
  - after: round
    round: 1
    that: orc.wounds == 12 and orc.standing
  - orc.status == knocked_out
  - count(orc.criticals) == 1
