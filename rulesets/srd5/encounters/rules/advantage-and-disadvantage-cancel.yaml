format: 1
name: Advantage keeps the higher die, disadvantage the lower, and any of both cancel
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      unseen: {conditions: [invisible]}
      sick: {conditions: [poisoned]}
      both: {conditions: [invisible, poisoned, blinded]}
  monsters:
    tactic: idle
    members:
      wall: {ac: 30, at: [5, 0]}
script:
  round 1:
    unseen: {turn: attack, to_hit: {faces: [3, 17]}}
    sick: {turn: attack, to_hit: {faces: [3, 17]}}
    both: {turn: attack, to_hit: {faces: [9]}}
expect:
  - each(history.attack_roll, it.natural) == [17, 9, 3]
