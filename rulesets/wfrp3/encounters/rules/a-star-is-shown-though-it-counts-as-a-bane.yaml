format: 1
name: A house rule can see a star that has been settled as a bane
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
  round 1:
    hero: {middle_of_turn: melee_strike, check: {success: 1, star: 1}}
expect:
  - after: check
    that: shown.star == 1 and fell.star == 0 and banes == 1
