format: 1
name: A ghoul's claw is its whole action, and paralyzes until the end of the target's next turn
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    members:
      ada: {tactic: idle, max_hp: 99}
  monsters:
    members:
      ghoul: {from: ghoul, at: [5, 0]}
script:
  round 1:
    ghoul: {to_hit: 15}
    ada: {save: 9}
  round 2:
    ghoul: {turn: {action: attack, weapon: bite}, to_hit: [2, 2]}
expect:
  - count(history.attack_roll where it.round == 1) == 1 and first(history.attack_roll).weapon is claw
  - before: end_of_turn
    round: 1
    that: has(ada, paralyzed)
  - first(history.lose.paralyzed).round == 1
  - count(history.attack_roll where it.round == 2) == 2
