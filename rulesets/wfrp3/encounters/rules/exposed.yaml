format: 1
name: Attackers add a fortune die against the exposed
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {conditions: [exposed], engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}}
expect:
  - each(history.roll.check, it.rolled.fortune) == [1, 0]
