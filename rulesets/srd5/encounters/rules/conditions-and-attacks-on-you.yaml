format: 1
name: Which conditions make a creature easier or harder to hit
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {attacks: 5, weapons: [dagger]}
  monsters:
    tactic: idle
    members:
      blind: {ac: 30, conditions: [blinded], at: [5, 0]}
      tied: {ac: 30, conditions: [restrained], at: [5, 0]}
      near: {ac: 30, conditions: [prone], at: [5, 0]}
      unseen: {ac: 30, conditions: [invisible], at: [5, 0]}
      deaf: {ac: 30, conditions: [deafened], at: [5, 0]}
script:
  round 1:
    ada:
      turn:
        - {action: attack, target: blind}
        - {action: attack, target: tied}
        - {action: attack, target: near}
        - {action: attack, target: unseen}
        - {action: attack, target: deaf}
      to_hit: [2, 2, 2, 2, 2]
expect:
  - each(history.attack_roll where it.advantage, it.target) == [blind, tied, near]
  - each(history.attack_roll where it.disadvantage, it.target) == [unseen]
