format: 1
name: An engaged archer steps back before shooting
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    heroes: true
    members:
      hero: {weapon: pistol, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {check: {success: 1}}
expect:
  - before: ranged_shot
    that: count(history.disengage) == 1
  - not orc.in_melee
  - orc.wounds == 6
