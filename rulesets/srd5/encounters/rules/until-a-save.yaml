format: 1
name: Hold person paralyzes until a save at the end of a turn, and then the caster is free
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric, level: 3}
      ada: {weapons: [mace], at: [25, 0]}
  monsters:
    tactic: idle
    members:
      thug: {max_hp: 50, at: [30, 0]}
script:
  round 1:
    oswin: {turn: {action: cast, spell: hold_person}}
    ada: {turn: attack, to_hit: {faces: [2, 12]}, damage: {faces: [6, 6]}}
    thug: {save: [12, 12]}
  round 2:
    thug: {save: 13}
expect:
  - thug.hp == 38
  - first(history.lose.paralyzed).round == 2
  - not has(oswin, concentrating)
