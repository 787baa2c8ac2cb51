format: 1
name: An opposed check takes its difficulty from the two ratings, and misfortune from the opponent's training
ruleset: wfrp3
seed: 1
rounds: 5
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fellowship: 4, cards: [make_a_case]}
  foes:
    tactic: idle
    members:
      meek: {willpower: 1}
      mild: {willpower: 2}
      equal: {willpower: 4}
      firm: {willpower: 7}
      stony: {willpower: 8, skills: {discipline: 2}}
script:
  round 1:
    hero: {middle_of_turn: {action: make_a_case, target: meek}, check: {}}
  round 2:
    hero: {middle_of_turn: {action: make_a_case, target: mild}, check: {}}
  round 3:
    hero: {middle_of_turn: {action: make_a_case, target: equal}, check: {}}
  round 4:
    hero: {middle_of_turn: {action: make_a_case, target: firm}, check: {}}
  round 5:
    hero: {middle_of_turn: {action: make_a_case, target: stony}, check: {}}
expect:
  - each(history.roll.check, it.rolled.challenge) == [0, 1, 2, 3, 4]
  - each(history.roll.check, it.rolled.misfortune) == [0, 0, 0, 0, 2]
