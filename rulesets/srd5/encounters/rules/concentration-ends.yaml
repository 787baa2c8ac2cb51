format: 1
name: Concentration ends with a second such spell, at will, or on dropping
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      fickle: {from: cleric, level: 3}
      bored: {from: cleric, at: [100, 0]}
      frail: {from: cleric, hp: 1, at: [200, 0]}
  monsters:
    tactic: idle
    members:
      thug: {at: [30, 0]}
      brute: {at: [205, 0]}
script:
  round 1:
    fickle: {turn: {action: cast, spell: bless}}
    bored: {turn: {action: cast, spell: bless}}
    frail: {turn: {action: cast, spell: bless}}
  round 2:
    fickle: {turn: {action: cast, spell: hold_person}}
    bored: {turn: stop_concentrating}
    thug: {save: [2, 2]}
    brute: {turn: attack, to_hit: 19}
expect:
  - count(history.gain.blessed) == 3 and not any(party.members, has(it, blessed))
  - (party.members where has(it, concentrating)) == [fickle]
  - not any(history.saving_throw, it.actor == frail)
