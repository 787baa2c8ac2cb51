format: 1
name: Within a phase the sides act by initiative, and their members as listed
ruleset: warband
seed: 1
rounds: 2
sides:
  red:
    tactic: idle
    morale: 12
    members:
      ash: {hp: 99, gear: [rifle], at: [0, 0]}
      elm: {hp: 99, gear: [rifle], at: [0, 10]}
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
script:
  round 1:
    red: {initiative: 2}
    blue: {initiative: 6}
    green: {initiative: 4}
    ash: {ranged_fire: fire}
    elm: {ranged_fire: fire}
    birch: {ranged_fire: fire, movement: advance}
    cedar: {ranged_fire: fire}
  round 2:
    red: {initiative: 5}
    blue: {initiative: 1}
    green: {initiative: 3}
    ash: {ranged_fire: fire}
    birch: {ranged_fire: fire}
expect:
  - each(history.attack, it.attacker) == [birch, cedar, ash, elm, ash, birch]
  - before: advance
    that: count(history.attack) == 4
