format: 1
name: Assisting adds a fortune die to an engaged ally's next check only
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      ally: {engagement: 1}
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    ally: {initiative: {success: 3}}
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    ally: {middle_of_turn: {action: assist, target: hero}}
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
expect:
  - each(history.roll.check, it.rolled.fortune) == [1, 0]
