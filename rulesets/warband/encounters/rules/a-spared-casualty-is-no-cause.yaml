format: 1
name: A figure whom a house rule keeps standing is no cause for morale
ruleset: warband
seed: 1
rounds: 1
house_rules:
  - triggers:
      too_tough:
        instead: casualty
        effects:
          - set: {who.hp: 1}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      boss: {hp: 1, leader: true, at: [30, 0]}
      grub: {master: boss, at: [40, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 15}
expect:
  - boss.status == fighting and count(history.casualty) == 1
  - count(history.roll.morale) == 0
