format: 1
name: A minute is ten rounds, with or without concentration, and mage armor outlasts it
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 11
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric, level: 3, spells: [blindness]}
      tam: {from: cleric}
      mira: {from: wizard}
  monsters:
    tactic: idle
    members:
      thug: {at: [30, 0]}
house_rules:
  - triggers:
      never_saves: {before: saving_throw, effects: [subtract: {bonus: 30}]}
script:
  round 1:
    oswin: {turn: cast}
    tam: {turn: {action: cast, spell: bless, target: tam}, next_target: none}
    mira: {turn: {action: cast, spell: mage_armor, target: mira}}
expect:
  - first(history.lose.blinded).round == 11 and first(history.lose.blessed).round == 11
  - count(history.saving_throw) == 1 + 10
  - mira.ac == 13 + 2
