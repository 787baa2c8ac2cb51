format: 1
ruleset: every-feature.yaml
house_rules: [tweak.yaml]
options: {weather: foggy}
seed: 3
rounds: 4
encounter: {marks: [1, 2]}
sides:
  left:
    morale: 2
    members:
      ann: {gear: [dirk], spare: knife, best: wits, scars: {might: 1}, rival: ogre_1}
  right:
    tactic: random
    members:
      ogre: {from: brute, count: 2, at: [4, 1], conditions: {dazed: 1}}
script:
  round 1:
    ann:
      turn: [{gm: [{add: {ann.hp: 1}}]}, {action: strike, target: ogre_2, using: wits}]
      to_hit: any
expect:
  - count(history.strike where it.actor == ann) > 0 or winner == right
  - after: turn
    round: 1
    that: actor.hp >= 0
