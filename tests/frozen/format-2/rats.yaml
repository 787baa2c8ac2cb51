# Imported from rats.csv. List this file under an encounter's `include`.
format: 2
ruleset: warband

catalog:
  cellar_rat:
    kind: combatant
    name: Cellar Rat
    hp: 7
    ac: 11
    speed: 50
    gear: [combat_knife]
