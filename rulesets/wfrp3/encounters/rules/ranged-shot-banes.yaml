format: 1
name: Two banes on a ranged shot let a foe at close range engage
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: pistol}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: ranged_shot, target: orc}, check: {bane: 2}}
    gm: {bane_line: foe_engages}
expect:
  - hero.in_melee
