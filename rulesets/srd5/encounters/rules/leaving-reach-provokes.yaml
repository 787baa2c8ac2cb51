format: 1
name: Leaving reach provokes one attack a round, unless the mover disengages
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      careful: {at: [5, 0]}
      circler: {at: [5, 0]}
      rash: {max_hp: 20, at: [5, 0]}
      late: {at: [5, 0]}
  monsters:
    tactic: idle
    members:
      guard: {weapons: [shortbow, longsword]}
script:
  round 1:
    careful: {turn: [disengage, retreat]}
    circler: {turn: {action: move, to: [0, 5]}}
    rash: {turn: retreat}
    late: {turn: retreat}
    guard: {opportunity_attack: true, to_hit: 15, damage: 6}
expect:
  - count(history.attack_roll) == 1 and first(history.attack_roll).weapon is longsword
  - rash.hp == 14 and rash.at == [35, 0]
  - late.at == [35, 0]
  - not has(careful, disengaged)
  - guard.reactions == 1
