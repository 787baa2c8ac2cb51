format: 1
name: Tied sides may go as they are listed
ruleset: warband
seed: 1
rounds: 1
options: {initiative_ties: listed}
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
      grub: {hp: 99, gear: [rifle], at: [100, 0]}
script:
  round 1:
    squad: {initiative: 3}
    cult: {initiative: 3}
    vex: {ranged_fire: fire}
    grub: {ranged_fire: fire}
expect:
  - each(history.attack, it.attacker) == [vex, grub]
  - count(history.roll.initiative) == 2
