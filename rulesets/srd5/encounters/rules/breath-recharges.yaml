format: 1
name: A hell hound's breath is DC 12, and comes back on a 5 or 6
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    members:
      ada: {max_hp: 99}
  monsters:
    tactic: idle
    members:
      hound: {from: hell_hound, at: [15, 0]}
script:
  round 1:
    hound: {turn: cast, spell_roll: 17}
    ada: {save: 11}
  round 2:
    hound: {recharge: 4}
  round 3:
    hound: {recharge: 5, turn: cast, spell_roll: 17}
    ada: {save: 12}
expect:
  - {after: round, round: 2, that: first(hound.spells).spent}
  - ada.hp == 99 - 17 - 8
