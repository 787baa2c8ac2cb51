format: 1
name: Only the best inspiration counts, and only while it stands
ruleset: warband
seed: 1
rounds: 1
house_rules: [inspiring-leader]
sides:
  squad:
    tactic: idle
    morale: 8
    members:
      vex: {leader: true, gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 8
    members:
      boss: {leader: true, at: [40, 0]}
      hero: {hp: 1, champion: true, at: [30, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 20}
    cult: {morale: 9}
expect:
  - before: ranged_fire
    that: squad.morale == 9 and cult.morale == 10
  - cult.morale == 9 and boss.status == fighting
