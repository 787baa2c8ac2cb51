format: 1
name: Running past a foe provokes too, and whoever is felled lies at the edge of its reach
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {hero: true, at: [-10, 0]}
  monsters:
    tactic: idle
    members:
      guard: {weapons: [longsword], at: [0, 3]}
script:
  round 1:
    ada: {turn: {action: move, to: [20, 0]}}
    guard: {opportunity_attack: true, to_hit: 15, damage: 5}
expect:
  - ada.dying
  - distance(ada.at, [4, 0]) < 0.001
