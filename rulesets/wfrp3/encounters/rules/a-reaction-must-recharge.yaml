format: 1
name: A reaction cannot be used again until its tokens are gone
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
    orc: {middle_of_turn: pass}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
    orc: {middle_of_turn: pass}
  round 3:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
    orc: {middle_of_turn: pass}
expect:
  - each(history.roll.check, it.rolled.misfortune) == [1, 0, 1]
