format: 1
name: The charmed will not attack their charmer, nor the frightened approach what they fear
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    members:
      siren: {tactic: idle, at: [5, 0]}
      horror: {tactic: idle, at: [-120, 0]}
  monsters:
    members:
      smitten: {speed: 0}
      scared: {at: [-140, 0]}
script:
  round 1:
    siren:
      turn:
        - gm:
            - {apply: charmed, to: smitten, source: siren}
            - {apply: frightened, to: scared, source: horror}
        - pass
expect:
  - count(history.attack) == 0
  - scared.at == [-140, 0]
