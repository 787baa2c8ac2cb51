format: 1
name: Dodging hinders attacks and helps Dexterity saves until the next turn starts
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      ada: {max_hp: 50}
  monsters:
    tactic: idle
    members:
      thug: {at: [5, 0]}
      priest: {spells: [sacred_flame], at: [30, 0]}
script:
  round 1:
    ada: {turn: dodge, save: {faces: [2, 18]}}
    thug: {turn: attack, to_hit: {faces: [19, 2]}}
    priest: {turn: cast}
  round 2:
    thug: {turn: attack, to_hit: {faces: [2]}}
expect:
  - ada.hp == 50
  - not has(ada, dodging)
