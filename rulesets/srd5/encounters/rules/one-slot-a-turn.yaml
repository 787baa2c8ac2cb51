format: 1
name: A bonus action spell and a cantrip share a turn, but two slots do not
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    members:
      oswin: {from: cleric, spells: [healing_word, guiding_bolt, sacred_flame]}
      ada: {tactic: idle, hero: true, max_hp: 20, hp: 0, at: [30, 0]}
  monsters:
    members:
      wall: {tactic: idle, max_hp: 50, at: [0, 30]}
script:
  round 1:
    oswin: {turn: {action: cast, spell: healing_word, target: ada}, spell_roll: [{faces: [1, 2]}, any]}
expect:
  - ada.hp == 1 + 2 + 3
  - count(history.cast) == 2 and last(history.cast).spell is sacred_flame
  - oswin.slots[1] == 1
