format: 1
name: Engaging one member of an engagement engages them all
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
      ally: {engagement: 4}
  foes:
    tactic: idle
    members:
      orc: {engagement: 4}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: [{action: engage, target: ally}, {action: melee_strike, target: orc}], check: {success: 1}}
expect:
  - orc.wounds == 3
