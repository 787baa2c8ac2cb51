format: 1
name: Trouble at the docks
ruleset: brawl.yaml
house_rules: [shields.yaml]

options:
  armour: 10

seed: 7

sides:
  crew:
    members:
      ada: {name: Éowyn, hp: 2d6 + 6, punch: 2d4kh1!}
  thugs:
    tactic: random
    members:
      thug: {hp: 1d4+1, count: 3}

play:
  sides: [crew]
  real_dice: true

script:
  round 1:
    ada:
      initiative: 3
      splinter: [{gm: [{set: {ada.hp: 5}}, {say: "The GM sets {ada}'s hp to {ada.hp}."}]}, false]
      turn: {action: strike, target: thug_3}
      to_hit: 16
      harm: any
