format: 1
name: An expertise die rolls again, so one die can give several successes
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 0, skills: {weapon_skill: 1}, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {toughness: 1, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 3}}
expect:
  - after: roll.check
    that: rolled == dice.expertise + dice.challenge
  - orc.wounds == 4  # 0 + 3 + 2 - 1
