format: 1
name: A grapple holds until it is escaped, against 8 plus Strength and proficiency
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      ada: {from: fighter}
      bo: {ac: 30, at: [5, 5]}
  monsters:
    tactic: idle
    members:
      thug: {dex: 9, str: 12, at: [5, 0]}
script:
  round 1:
    ada: {turn: grapple}
    thug: {save: 11, turn: {action: attack, target: bo}, to_hit: {faces: [20, 2]}}
  round 2:
    thug: {turn: escape, check: 12}
expect:
  - {after: turn, round: 1, that: thug.speed == 0}
  - first(history.saving_throw).dc == 13 and first(history.ability_check).dc == 13
  - not has(thug, grappled)
