format: 1
name: A stance deeper than the rating swaps only the dice that there are
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 1, stance: -2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
expect:
  - after: roll.check
    that: rolled == dice.conservative + dice.challenge
