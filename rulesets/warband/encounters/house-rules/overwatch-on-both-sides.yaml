format: 1
name: Two figures on overwatch each get one shot
ruleset: warband
seed: 1
rounds: 1
house_rules: [overwatch]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 99, gear: [rifle], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, gear: [rifle], at: [150, 0]}
script:
  round 1:
    squad: {initiative: 6}
    cult: {initiative: 1}
    vex: {ranged_fire: overwatch, movement: advance}
    grub: {ranged_fire: overwatch, movement: advance}
expect:
  - each(history.attack, it.attacker) == [grub, vex]
