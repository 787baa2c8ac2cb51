format: 1
name: A zombie saves to stay at 1 hit point, but not against radiant damage
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      oswin: {from: cleric}
  monsters:
    tactic: idle
    members:
      zombie: {from: zombie, hp: 3, at: [5, 0]}
script:
  round 1:
    oswin: {turn: attack, to_hit: 15, damage: 6}
    zombie: {save: 8}
  round 2:
    oswin: {turn: {action: cast, spell: sacred_flame}}
    zombie: {save: 2}
expect:
  - first(history.saving_throw).dc == 11
  - {after: round, round: 1, that: zombie.hp == 1}
  - zombie.dead and count(history.saving_throw) == 2
