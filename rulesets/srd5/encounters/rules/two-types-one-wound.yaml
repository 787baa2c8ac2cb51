format: 1
name: Each type in a blow is resisted by itself, but the blow wounds only once
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {hero: true, max_hp: 20, hp: 3, resistances: [fire]}
  monsters:
    tactic: idle
    members:
      hound: {from: hell_hound, dex: 8, at: [5, 0]}
script:
  round 1:
    hound: {turn: attack, to_hit: 15, damage: 8, extra_damage: 5}
expect:
  - first(history.damage).amount == 8 + 2
  - ada.dying and ada.death_failures == 0
