format: 1
name: The fight is over once a side is beaten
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
    tactic: idle
    members:
      orc: {wounds: 10, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
expect:
  - winner == party
  - count(history.turn) == 1
