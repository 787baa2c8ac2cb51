format: 1
name: Two banes on a melee strike let the target disengage free
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {bane: 2}}
    gm: {bane_line: target_disengages}
    orc: {slip_away: true}
expect:
  - not hero.in_melee
  - hero.fatigue == 0 and orc.wounds == 0
