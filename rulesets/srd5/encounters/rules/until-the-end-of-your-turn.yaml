format: 1
name: Guiding bolt helps one attack, made before the end of the caster's next turn
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric}
      ada: {attacks: 2, at: [25, 0]}
  monsters:
    tactic: idle
    members:
      thug: {max_hp: 99, at: [30, 0]}
script:
  round 1:
    oswin: {turn: {action: cast, spell: guiding_bolt}, to_hit: 15}
    ada: {turn: [attack, attack], to_hit: [{faces: [2, 3]}, {faces: [2]}]}
  round 2:
    oswin: {turn: {action: cast, spell: guiding_bolt}, to_hit: 15}
expect:
  - before: end_of_turn
    round: 3
    when: actor == oswin
    that: has(thug, glowing)
  - after: turn
    round: 3
    that: not has(thug, glowing)
