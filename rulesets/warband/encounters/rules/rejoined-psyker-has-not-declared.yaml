format: 1
name: A psyker who rejoins from surrender has declared nothing this round
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 30, gear: [pistol], at: [0, 0]}
  cult:
    morale: 7
    shaken: true
    members:
      seer: {powers: [bolt], at: [30, 0]}
script:
  round 1:
    seer: {declare_psychic: true, psychic: pass}
    cult: {morale: 8, break: surrender}
    squad: {accept_surrender: false}
  round 2:
    vex: {ranged_fire: fire, to_hit: 1}
expect:
  - seer.status == fighting and count(history.manifest) == 0
