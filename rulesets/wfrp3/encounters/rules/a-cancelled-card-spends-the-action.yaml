format: 1
name: A card that a rule cancels still takes the action
ruleset: wfrp3
seed: 1
rounds: 1
house_rules:
  - triggers:
      truce: {before: melee_strike, effects: [cancel]}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}}
expect:
  - count(history.roll.check) == 0
  - hero.actions_left == 0
