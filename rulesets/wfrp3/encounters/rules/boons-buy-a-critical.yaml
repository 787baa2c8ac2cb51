format: 1
name: Boons equal to the weapon's critical rating turn one wound critical, with a lasting effect
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 4, weapon: hand_weapon, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {wound_threshold: 20, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, boon: 2}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, boon: 3}}
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}, critical: 1}
expect:
  - after: round
    round: 1
    that: count(orc.criticals) == 0
  - orc.wounds == 12
  - first(orc.criticals) is wrenched_arm
  - after: roll.check
    when: by == orc
    that: rolled.misfortune == 1
