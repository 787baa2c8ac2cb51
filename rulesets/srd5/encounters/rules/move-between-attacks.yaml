format: 1
name: Extra Attack gives two attacks for one action, with movement between them
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {from: fighter, level: 5}
  monsters:
    tactic: idle
    members:
      first_rat: {at: [15, 0]}
      second_rat: {at: [35, 0]}
script:
  round 1:
    ada:
      turn:
        - {action: approach, target: first_rat}
        - {action: attack, target: first_rat}
        - {action: approach, target: second_rat}
        - {action: attack, target: second_rat}
      to_hit: [10, 10]
expect:
  - ada.at == [30, 0] and ada.movement == 0
  - ada.actions == 0 and ada.attacks_left == 0
  - first(history.attack_roll).bonus == 3 + 3
  - winner == party
