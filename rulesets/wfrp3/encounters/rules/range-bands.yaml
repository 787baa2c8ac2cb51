format: 1
name: Range is 0 apart for close, up to 2 for medium and up to 5 for long, and part payment carries over
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    heroes: true
    members:
      hero: {weapon: longbow}
  foes:
    tactic: idle
    members:
      orc: {at: 7}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: [move, pass]}
  round 2:
    hero: {middle_of_turn: [move, ranged_shot], check: {}}
expect:
  - hero.at == 2
  - in_range(0, 0, close) and not in_range(0, 1, close)
  - in_range(0, 2, medium) and not in_range(0, 3, medium)
  - in_range(0, 5, long) and not in_range(0, 6, long)
