format: 1
name: The first casualty, half the side and the leader are each a cause, once
ruleset: warband
seed: 1
rounds: 6
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 7
    members:
      grub: {hp: 1, count: 5, at: [30, 0]}
      boss: {hp: 1, leader: true, at: [40, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 20}
    cult: {morale: 7}
  round 2:
    vex: {ranged_fire: fire, to_hit: 20}
  round 3:
    vex: {ranged_fire: fire, to_hit: 20}
    cult: {morale: 7}
  round 4:
    vex: {ranged_fire: fire, to_hit: 20}
  round 5:
    vex: {ranged_fire: {action: fire, target: boss}, to_hit: 20}
    cult: {morale: 7}
expect:
  - each(history.roll.morale, it.round) == [1, 3, 5]
  - grub_5.status == fighting
