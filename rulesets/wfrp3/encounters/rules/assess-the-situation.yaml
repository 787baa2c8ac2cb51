format: 1
name: Assessing removes 1 fatigue and 1 stress, and hinders attacks until your next turn
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 2, stress: 2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: assess_the_situation, check: {success: 1}}
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}}
  round 2:
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}}
expect:
  - hero.fatigue == 1 and hero.stress == 1
  - after: roll.check
    when: by == hero
    that: rolled.challenge == 1
  - each(history.roll.check where it.by == orc, it.rolled.misfortune) == [1, 0]
