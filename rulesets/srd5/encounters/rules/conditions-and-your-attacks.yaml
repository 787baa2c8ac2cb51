format: 1
name: Which conditions hinder a creature's own rolls
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      tied: {max_hp: 20, conditions: [restrained]}
      lying: {conditions: [prone]}
      afraid: {conditions: [frightened]}
  monsters:
    tactic: idle
    members:
      priest: {ac: 30, spells: [sacred_flame], at: [5, 0]}
script:
  round 1:
    tied: {turn: attack, to_hit: 2, save: {faces: [20, 2]}}
    lying: {turn: attack, to_hit: 2}
    afraid: {turn: attack, to_hit: 2}
    priest: {turn: {action: cast, target: tied}, spell_roll: 8}
expect:
  - count(history.attack_roll where it.disadvantage) == 3
  - tied.speed == 0 and tied.hp == 12
  - afraid.initiative == 5
