format: 1
name: Each cause may have its own roll
ruleset: warband
seed: 1
rounds: 1
options: {morale_rolls: per_cause}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    shaken: true
    members:
      boss: {hp: 1, leader: true, at: [30, 0]}
      grub: {conditions: [afraid], at: [40, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 20}
expect:
  - count(history.roll.morale) == 5
