format: 2
name: The cellar
ruleset: warband
house_rules: [grit.yaml, warband/flanking]
seed: 4
rounds: 6

catalog:
  cellar_rat:
    kind: combatant
    name: Cellar Rat
    hp: 7
    ac: 11
    speed: 50
    gear: [combat_knife]

map:
  sketch: |
    ##############
    #A...#...~~..#
    #A.%.+...~~.B#
    #....=......B#
    ##############
  legend: {=: {kind: wall, blocks_sight: false}}

sides:
  squad:
    tactic: steady
    members:
      trooper: {from: line_trooper, count: 2, at: A, conditions: [gritty]}
  vermin:
    members:
      rat: {from: cellar_rat, count: 3, at: B}

play:
  sides: [squad]
  checksums:
    round 1: w7y5cwt7cpxcw3hnhtbb7ogcfueea2wb3hg2uqvi4xldg5nvktjiihc34jl755jqhbdjgdu4bgx2i7e75
    round 2: kbnaa7x37xmzvln42nnpq6wgxc6psohbdjip5zondxfcbhwselcpeicaqdpht2a3gtegjbqr5ey7yviwlhbdeonymh5zob2xeyezknjh7jgwfhzwdv

script:
  round 1:
    trooper_1:
      declare_retreat: false
      ranged_fire: pass
      movement: pass
      close_combat: pass
      psychic: pass
    trooper_2:
      declare_retreat: false
      ranged_fire: pass
      movement: pass
      close_combat: pass
      psychic: pass
    rat_1:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: pass
      psychic: pass
    rat_2:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: pass
      psychic: pass
    rat_3:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: pass
      psychic: pass
    squad:
      initiative: 2
    vermin:
      initiative: 6
  round 2:
    trooper_1:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: rifle, target: rat_1}
      to_hit: [3, 11]
      movement: pass
      close_combat: {action: fight, target: rat_1}
      damage: 3
      psychic: pass
    trooper_2:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: rifle, target: rat_1}
      to_hit: [6, 18]
      movement: pass
      close_combat: {action: fight, target: rat_1}
      damage: 2
      psychic: pass
    rat_1:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: {action: fight, target: trooper_1}
      to_hit: 20
      damage: 2
      psychic: pass
    rat_2:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: {action: fight, target: trooper_1}
      to_hit: 13
      damage: 3
      psychic: pass
    rat_3:
      declare_retreat: false
      ranged_fire: pass
      movement: {action: advance, target: trooper_2}
      close_combat: {action: fight, target: trooper_2}
      to_hit: 10
      psychic: pass
    squad:
      initiative: 1
    vermin:
      initiative: 5
