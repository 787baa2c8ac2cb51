format: 2
name: The cellar
ruleset: warband
seed: 2
rounds: 6
house_rules: [grit.yaml, flanking]
include: [rats.yaml]
map:
  sketch: |
    ##############
    #A...#...~~..#
    #A.%.+...~~.B#
    #....=......B#
    ##############
  legend: {"=": {kind: wall, blocks_sight: false}}
sides:
  squad:
    tactic: steady
    members:
      trooper: {from: line_trooper, count: 2, at: A, conditions: [gritty]}
  vermin:
    members:
      rat: {from: cellar_rat, count: 3, at: B}
