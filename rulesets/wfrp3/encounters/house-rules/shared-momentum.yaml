format: 1
name: A side banks unspent boons, and an ally spends them as fortune dice
ruleset: wfrp3
house_rules: [shared-momentum]
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
      ally: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 3}}
    ally: {middle_of_turn: {action: melee_strike, target: orc}, check: {}, spend_momentum: true}
expect:
  - after: melee_strike
    when: actor == hero
    that: party.momentum == 1  # two of the three bought a manoeuvre
  - after: roll.check
    when: by == ally
    that: rolled.fortune == 1
  - party.momentum == 0
