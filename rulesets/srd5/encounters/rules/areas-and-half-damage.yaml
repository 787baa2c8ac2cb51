format: 1
name: An area catches friends too, is rolled once, and a save halves it
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      mira: {from: wizard, level: 5}
      friend: {max_hp: 99, at: [120, 0]}
  monsters:
    tactic: idle
    members:
      ahead: {max_hp: 99, at: [10, 0]}
      at_the_edge: {max_hp: 99, at: [10, 5]}
      aside: {max_hp: 99, at: [10, 6]}
      centre: {max_hp: 99, saves: [dex], at: [100, 0]}
      beyond: {max_hp: 99, at: [100, 21]}
script:
  round 1:
    mira: {turn: {action: cast, spell: burning_hands, target: ahead}, spell_roll: 11}
    ahead: {save: 13}
    at_the_edge: {save: 14}
  round 2:
    mira: {turn: {action: cast, spell: fireball, target: centre}, spell_roll: 29}
    centre: {save: 12}
    friend: {save: 12}
expect:
  - ahead.hp == 88 and at_the_edge.hp == 94 and aside.hp == 99
  - centre.hp == 85 and friend.hp == 70 and beyond.hp == 99 and mira.hp == mira.max_hp
