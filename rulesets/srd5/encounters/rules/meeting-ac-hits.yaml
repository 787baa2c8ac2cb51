format: 1
name: Meeting the AC hits, a 1 always misses and a 20 always hits for twice the dice
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 4
sides:
  party:
    tactic: idle
    members:
      ada: {from: fighter}
  monsters:
    tactic: idle
    members:
      wall: {ac: 15, max_hp: 50, at: [5, 0]}
      barn: {ac: 2, at: [0, 5]}
      tower: {ac: 30, max_hp: 50, at: [-5, 0]}
script:
  round 1:
    ada: {turn: {action: attack, target: wall}, to_hit: 10, damage: {faces: [4]}}
  round 2:
    ada: {turn: {action: attack, target: wall}, to_hit: 9}
  round 3:
    ada: {turn: {action: attack, target: barn}, to_hit: 1}
  round 4:
    ada: {turn: {action: attack, target: tower}, to_hit: 20, damage: {faces: [8, 5]}}
expect:
  - wall.hp == 50 - (4 + 3)
  - barn.hp == barn.max_hp
  - tower.hp == 50 - (8 + 5 + 3)
