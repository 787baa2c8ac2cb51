format: 1
name: First aid steadies the dying, and healing wakes them, still prone
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric}
      ada: {hero: true, max_hp: 12, hp: 0, at: [5, 0]}
  monsters:
    tactic: idle
    members:
      thug: {at: [50, 0]}
script:
  round 1:
    oswin: {turn: stabilize, check: 7}
  round 2:
    oswin: {turn: {action: cast, spell: cure_wounds, target: ada}, spell_roll: {faces: [8, 8]}}
expect:
  - {after: round, round: 1, that: ada.stable}
  - ada.hp == 12 and ada.conditions == [prone]
