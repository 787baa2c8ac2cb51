format: 1
name: A basic card listed with a recharge of its own replaces the usual one
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 4, reckless_steps: 4, cards: [{from: melee_strike, recharge: 3}], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 2}}
expect:
  - each(hero.cards where it is melee_strike, it.tokens) == [2]
  - hero.stance == 4
  - first(history.roll.check).rolled == 3 * dice.reckless + dice.challenge
