format: 1
name: A held shot goes to the first foe who moves within range
ruleset: warband
seed: 1
rounds: 1
house_rules: [overwatch]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol, pistol], at: [0, 0]}
      kit: {at: [0, 10]}
  cult:
    tactic: idle
    morale: 12
    members:
      far: {hp: 99, at: [200, 0]}
      grub: {hp: 99, at: [90, 0]}
      snag: {hp: 99, at: [80, 0]}
script:
  round 1:
    squad: {initiative: 6}
    cult: {initiative: 1}
    vex: {ranged_fire: overwatch}
    kit: {movement: withdraw}
    far: {movement: advance}
    grub: {movement: advance}
    snag: {movement: advance}
expect:
  - each(history.attack, it.target) == [grub]
