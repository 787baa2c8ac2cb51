format: 1
name: A token whose side has nobody left to act is skipped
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
      orc: {wounds: 12, engagement: 1}
      rat: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    orc: {initiative: {success: 2}}
    rat: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1}}
expect:
  - each(history.slot where it.round == 1, it.space) == [3, 2]
  - each(history.turn where it.round == 1, it.actor) == [hero, rat]
