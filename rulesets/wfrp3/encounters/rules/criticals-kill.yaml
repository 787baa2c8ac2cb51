format: 1
name: Once knocked out, more criticals than Toughness kill
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {wounds: 12, toughness: 1, criticals: [split_lip], engagement: 1}
      rat: {wounds: 12, toughness: 1, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 3}}
    orc: {initiative: {success: 2}}
    rat: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: rat}, check: {success: 1}}
expect:
  - orc.status == dead
  - rat.status == knocked_out
