format: 1
name: A guarded position hinders attacks on you and engaged allies until your next turn
ruleset: wfrp3
seed: 1
rounds: 3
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
    hero: {middle_of_turn: guarded_position, check: {success: 1}}
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}}
  round 2:
    hero: {middle_of_turn: guarded_position, check: {success: 3}}
    orc: {middle_of_turn: {action: melee_strike, target: ally}, check: {}}
  round 3:
    orc: {middle_of_turn: {action: melee_strike, target: ally}, check: {}}
expect:
  - each(history.roll.check where it.by == orc, it.rolled.misfortune) == [1, 2, 0]
