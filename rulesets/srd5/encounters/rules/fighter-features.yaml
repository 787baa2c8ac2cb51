format: 1
name: Second Wind is a bonus action, and Action Surge a second action
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {from: fighter, level: 2, hp: 5}
  monsters:
    tactic: idle
    members:
      wall: {ac: 30, at: [5, 0]}
script:
  round 1:
    ada: {turn: [second_wind, attack, action_surge, attack], second_wind: {faces: [7]}, to_hit: [2, 2]}
expect:
  - ada.max_hp == 20 and ada.hp == 5 + 7 + 2
  - count(history.attack_roll) == 2 and ada.bonus_actions == 0
