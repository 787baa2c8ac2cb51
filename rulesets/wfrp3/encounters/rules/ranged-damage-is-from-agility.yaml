format: 1
name: Ranged damage is from Agility, not Strength
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 1, agility: 4, weapon: longbow}
  foes:
    tactic: idle
    members:
      orc: {at: 5}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: ranged_shot, target: orc}, check: {success: 1}}
expect:
  - after: roll.check
    that: rolled == 4 * dice.characteristic + dice.challenge
  - orc.wounds == 6  # 4 + 5 - 3
