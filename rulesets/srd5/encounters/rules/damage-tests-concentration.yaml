format: 1
name: Damage calls for a Constitution save, at DC 10 or half the damage
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric, max_hp: 99}
      ada: {}
      bo: {}
      cy: {}
  monsters:
    tactic: idle
    members:
      brute: {str: 30, weapons: [{from: greataxe, damage: 4d12}], at: [5, 0]}
script:
  round 1:
    oswin: {turn: {action: cast, spell: bless, target: oswin}, next_target: [ada, bo], bless: 3, save: 5}
    brute: {turn: {action: attack, target: oswin}, to_hit: 15, damage: 14}
  round 2:
    oswin: {bless: 1, save: 11}
    brute: {turn: {action: attack, target: oswin}, to_hit: 15, damage: 31}
expect:
  - after: round
    round: 1
    that: (party.members where has(it, blessed)) == [oswin, ada, bo]
  - each(history.saving_throw, it.dc) == [10, 15]
  - all(party.members, count(it.conditions) == 0)
