format: 1
name: Trouble at the docks
ruleset: brawl.yaml
house_rules: [shields.yaml]
include: [party.yaml]
options: {armour: 10}
seed: 7
sides:
  thugs:
    tactic: random
    members:
      thug: {hp: 1d4+1, count: 3}
