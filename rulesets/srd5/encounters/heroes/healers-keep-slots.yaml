format: 2
name: Beside a strong friend, a cleric keeps its slots for healing and attacks with a cantrip
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    members:
      oswin: {from: cleric, level: 5, spells: [sacred_flame, guiding_bolt, healing_word], powers: []}
      ada: {from: fighter, level: 5, tactic: idle, at: [0, 10]}
  foes:
    tactic: idle
    members:
      giant: {from: ogre, max_hp: 200, at: [40, 0]}
expect:
  - each(history.cast, it.spell.name) == ['sacred flame']
