format: 1
name: A master's fall alone tests only that master's henchmen
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 7
    members:
      scout: {hp: 1, at: [0, 0]}
      vex: {hp: 1, pc: true, at: [0, 0]}
      porter: {master: vex, at: [0, 0]}
      trooper: {count: 4, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [pistol], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: {action: fire, target: scout}, to_hit: 20}
    squad: {morale: 2}
  round 2:
    grub: {ranged_fire: {action: fire, target: vex}, to_hit: 20}
    squad: {morale: 12, break: rout}
expect:
  - (squad.members where it.status == routed) == [porter]
