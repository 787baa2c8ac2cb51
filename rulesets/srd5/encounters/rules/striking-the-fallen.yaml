format: 1
name: Damage at 0 is a failed death save, and a blow from within 5 feet is a critical hit for two
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {hero: true, max_hp: 30, hp: 0, stable: true}
      bo: {hero: true, max_hp: 30, hp: 0, stable: true}
      cy: {hero: true, max_hp: 5, hp: 0, stable: true}
      dov: {at: [500, 0]}
  monsters:
    tactic: idle
    members:
      thug: {weapons: [mace], at: [5, 0]}
      archer: {attacks: 2, weapons: [shortbow], at: [30, 0]}
script:
  round 1:
    thug: {turn: {action: attack, target: ada}, to_hit: {faces: [2, 12]}, damage: {faces: [1, 1]}}
    archer:
      turn: [{action: attack, target: bo}, {action: attack, target: cy}]
      to_hit: [{faces: [12]}, 12]
      damage: [1, 5]
expect:
  - ada.dying and ada.death_failures == 2
  - bo.dying and bo.death_failures == 1
  - cy.dead
