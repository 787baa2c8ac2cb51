format: 1
name: At 0 a monster dies, and so does a hero if the damage left over is their maximum
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      lucky: {hero: true, max_hp: 12, hp: 6, dex: 12}
      doomed: {hero: true, max_hp: 12, hp: 6, dex: 12}
      hireling: {max_hp: 12, dex: 12}
  monsters:
    tactic: idle
    members:
      ogre: {from: ogre, attacks: 3, at: [5, 0]}
script:
  round 1:
    ogre:
      turn: [{action: attack, target: lucky}, {action: attack, target: doomed}, {action: attack, target: hireling}]
      to_hit: [15, 15, 15]
      damage: [17, 18, 12]
expect:
  - lucky.dying and has(lucky, unconscious) and has(lucky, prone)
  - doomed.dead and hireling.dead
  - winner == monsters
