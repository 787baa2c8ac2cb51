format: 1
name: A goblin hits harder with advantage, and slips away as a bonus action
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {max_hp: 50, conditions: [prone]}
  monsters:
    tactic: idle
    members:
      grub: {from: goblin, at: [5, 0]}
script:
  round 1:
    grub: {turn: [attack, nimble_escape, retreat], to_hit: 6, damage: {faces: [6, 4]}}
expect:
  - ada.hp == 50 - (6 + 2 + 4)
  - has(ada, prone) and grub.at == [35, 0]
  - {after: movement, that: ada.reactions == 1}
