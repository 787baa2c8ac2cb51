format: 1
name: Only the tied sides roll again, and only for their order among themselves
ruleset: warband
seed: 1
rounds: 1
sides:
  red:
    tactic: idle
    morale: 12
    members:
      ash: {hp: 99, gear: [rifle], at: [0, 0]}
  blue:
    tactic: idle
    morale: 12
    members:
      birch: {hp: 99, gear: [rifle], at: [100, 0]}
  green:
    tactic: idle
    morale: 12
    members:
      cedar: {hp: 99, gear: [rifle], at: [0, 100]}
  grey:
    tactic: idle
    morale: 12
    members:
      dogwood: {hp: 99, gear: [rifle], at: [100, 100]}
script:
  round 1:
    red: {initiative: [3, 2, 1]}
    blue: {initiative: [3, 2, 6]}
    green: {initiative: 4}
    grey: {initiative: 2}
    ash: {ranged_fire: fire}
    birch: {ranged_fire: fire}
    cedar: {ranged_fire: fire}
    dogwood: {ranged_fire: fire}
expect:
  - each(history.attack, it.attacker) == [cedar, birch, ash, dogwood]
  - count(history.roll.initiative) == 8
