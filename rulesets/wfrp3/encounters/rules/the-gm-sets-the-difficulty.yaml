format: 1
name: Simple to daunting is 0 to 4 challenge dice, and simple unless given
ruleset: wfrp3
seed: 1
rounds: 5
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: perform_a_stunt, check: {}}
  round 2:
    hero: {middle_of_turn: perform_a_stunt, check: {}}
    gm: {difficulty_set: easy}
  round 3:
    hero: {middle_of_turn: perform_a_stunt, check: {}}
    gm: {difficulty_set: average}
  round 4:
    hero: {middle_of_turn: perform_a_stunt, check: {}}
    gm: {difficulty_set: hard}
  round 5:
    hero: {middle_of_turn: perform_a_stunt, check: {}}
    gm: {difficulty_set: daunting}
expect:
  - each(history.roll.check, it.rolled.challenge) == [0, 1, 2, 3, 4]
