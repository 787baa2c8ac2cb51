format: 1
name: With a roll for each cause, a master's fall comes first, and tests only the henchmen
ruleset: warband
seed: 1
rounds: 1
options: {morale_rolls: per_cause}
sides:
  squad:
    tactic: idle
    morale: 7
    members:
      vex: {hp: 1, pc: true, at: [0, 0]}
      porter: {master: vex, at: [0, 0]}
      trooper: {count: 3, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [pistol], at: [30, 0]}
script:
  round 1:
    grub: {ranged_fire: {action: fire, target: vex}, to_hit: 20}
    squad: {morale: [12, 2], break: rout}
expect:
  - (squad.members where it.status == routed) == [porter]
