format: 1
name: Sneak Attack comes once a turn, its dice double on a critical hit, and Cunning Action is a bonus action
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      finch: {from: rogue, level: 3, attacks: 2}
      ada: {at: [10, 0]}
  monsters:
    tactic: idle
    members:
      thug: {max_hp: 99, at: [5, 0]}
script:
  round 1:
    finch:
      turn: [attack, attack, {action: cunning_action, trick: dash}]
      to_hit: [20, 15]
      damage: [{faces: [1, 2, 3, 4, 5, 6]}, {faces: [4]}]
expect:
  - thug.hp == 99 - (21 + 3) - (4 + 3)
  - finch.movement == 60
