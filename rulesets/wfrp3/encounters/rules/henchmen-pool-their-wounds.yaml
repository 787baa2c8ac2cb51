format: 1
name: Five henchmen hit for 10 take 7 wounds, two drop, and the rest attack once
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 5, weapon: hand_weapon, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {henchmen: 5, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
  round 3:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
expect:
  - after: round
    round: 1
    that: orc.wounds == 7 and orc.members_left == 3
  - after: roll.check
    when: by == orc
    that: rolled.fortune == 2
  - after: round
    round: 2
    that: orc.wounds == 14 and orc.standing
  - winner == party
