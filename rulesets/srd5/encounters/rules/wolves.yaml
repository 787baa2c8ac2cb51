format: 1
name: A wolf has advantage beside its pack, and its bite trips those who can be tripped
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {max_hp: 50}
      shade: {from: shadow, at: [100, 0]}
  monsters:
    tactic: idle
    members:
      grey: {from: wolf, at: [5, 0]}
      white: {from: wolf, at: [0, 5]}
      loner: {from: wolf, at: [105, 0]}
script:
  round 1:
    grey: {turn: attack, to_hit: {faces: [2, 6]}, damage: {faces: [3]}}
    loner: {turn: attack, to_hit: {faces: [8]}, damage: {faces: [3]}}
expect:
  - ada.hp == 45 and has(ada, prone)
  - shade.hp == 22 and not has(shade, prone)
