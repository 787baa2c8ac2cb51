format: 1
name: A shield stops one hit, and the next one lands
ruleset: brawl
house_rules: [splintered-shields]
seed: 1

sides:
  crew:
    members:
      ada: {}
  thugs:
    tactic: idle
    members:
      thug: {hp: 3}

script:
  round 1:
    ada: {turn: strike, to_hit: 12, harm: 5}
    thug: {splinter: true}
  round 2:
    ada: {turn: strike, to_hit: 12, harm: 3}

expect:
  - after: round
    round: 1
    that: thug.hp == 3 and thug.shields == 0
  - not thug.standing
  - winner == crew and round == 2
