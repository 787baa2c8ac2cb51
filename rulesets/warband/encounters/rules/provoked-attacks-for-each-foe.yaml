format: 1
name: The provoker may roll once for each foe in range
ruleset: warband
seed: 1
rounds: 1
options: {provoked_attacks: each}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 99, gear: [heavy_gun], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [3, 0]}
      snag: {hp: 99, at: [-3, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, provoked: [1, 3]}
expect:
  - each(history.attack, it.attacker) == [grub, snag, snag, snag, vex]
