format: 1
name: Temporary hit points go first and do not add up
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      mira: {max_hp: 10, temp_hp: 3, spells: [false_life], slots: {1: 1, 2: 1}}
  monsters:
    tactic: idle
    members:
      thug: {weapons: [greataxe], at: [5, 0]}
script:
  round 1:
    mira: {turn: {action: cast, slot: 2}, spell_roll: {faces: [1, 1]}}
    thug: {turn: attack, to_hit: 15, damage: 2}
  round 2:
    mira: {turn: cast, spell_roll: 6}
    thug: {turn: attack, to_hit: 15, damage: 11}
expect:
  - {before: damage, round: 1, that: mira.temp_hp == 2 + 4 + 5}
  - {before: damage, round: 2, that: mira.temp_hp == 9}
  - mira.temp_hp == 0 and mira.hp == 8
