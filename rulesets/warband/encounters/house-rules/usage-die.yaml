format: 1
name: The ammunition die shrinks on 1 or 2, until the gun is empty
ruleset: warband
seed: 1
rounds: 4
house_rules: [usage-die]
sides:
  squad:
    morale: 12
    members:
      vex: {speed: 0, gear: [{from: rifle, ammo: 6}], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [100, 0]}
script:
  round 1:
    vex: {usage: 2}
  round 2:
    vex: {usage: 3}
  round 3:
    vex: {usage: 1}
expect:
  - each(history.fire, it.round) == [1, 2, 3]
