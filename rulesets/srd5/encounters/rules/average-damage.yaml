format: 1
name: With average damage a monster's hit deals what its stat block prints
ruleset: srd5
options: {initiative_scores: true, average_damage: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {max_hp: 99}
  monsters:
    tactic: idle
    members:
      ogre: {from: ogre, at: [5, 0]}
      hound: {from: hell_hound, at: [0, 5]}
script:
  round 1:
    ogre: {turn: attack, to_hit: 15}
    hound: {turn: attack, to_hit: 15}
expect:
  - ada.hp == 99 - 13 - (7 + 3)
