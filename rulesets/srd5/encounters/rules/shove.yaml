format: 1
name: A shove trips or pushes, provokes nothing, and can part a grapple
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      ada: {}
      bo: {}
      cy: {}
  monsters:
    tactic: idle
    members:
      thug: {at: [5, 0]}
script:
  round 1:
    ada: {turn: grapple}
    bo: {turn: {action: shove, way: down}}
    cy: {turn: {action: shove, way: away}}
    thug: {save: [9, 9, 9]}
expect:
  - count(history.gain.grappled) == 1 and not has(thug, grappled)
  - has(thug, prone) and thug.at == [10, 0]
