format: 1
name: A fully soaked hit does 1 wound, or one plain wound for each critical
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: dagger, skills: {weapon_skill: 2}, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {armour: [plate], engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, comet: 2}, comet: [critical, critical]}
expect:
  - after: round
    round: 1
    that: orc.wounds == 1
  - orc.wounds == 3
  - count(orc.criticals) == 0
