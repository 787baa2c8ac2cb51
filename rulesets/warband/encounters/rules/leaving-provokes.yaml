format: 1
name: Leaving provokes, unless a Fighting Retreat was declared, which goes at half speed
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 99, at: [0, 0]}
      kit: {hp: 99, at: [0, 200]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [5, 0]}
      snag: {at: [5, 200]}
script:
  round 1:
    vex: {declare_retreat: false, movement: withdraw, provoked: 4}
    kit: {declare_retreat: true, movement: withdraw}
expect:
  - each(history.attack, it.target) == [vex, vex, vex, vex]
  - before: attack
    that: vex.at == [0, 0]
  - distance(vex.at, [-40, 0]) == 0
  - distance(kit.at, [-20, 200]) == 0
