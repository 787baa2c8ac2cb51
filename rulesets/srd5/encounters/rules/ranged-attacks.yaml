format: 1
name: Long range and a foe close by each give a shot disadvantage, and a thrown weapon also stabs
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      near: {weapons: [shortbow], at: [80, 0]}
      far: {weapons: [shortbow], at: [85, 0]}
      crowded: {weapons: [shortbow], at: [5, 0]}
      stabber: {weapons: [dagger], dex: 8, str: 14, at: [0, 5]}
  monsters:
    tactic: idle
    members:
      wall: {ac: 30}
script:
  round 1:
    near: {turn: attack, to_hit: 2}
    far: {turn: attack, to_hit: 2}
    crowded: {turn: attack, to_hit: 2}
    stabber: {turn: attack, to_hit: 2}
expect:
  - each(history.attack_roll where it.disadvantage, it.actor) == [far, crowded]
  - not last(history.attack_roll).ranged and last(history.attack_roll).bonus == 2 + 2
