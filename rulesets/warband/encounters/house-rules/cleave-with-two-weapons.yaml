format: 1
name: Each weapon starts a chain of its own
ruleset: warband
seed: 1
rounds: 1
house_rules: [cleave]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [chain_sword, combat_knife], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 1, count: 5, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [15, 15, 15, 15]}
expect:
  - count(history.attack) == 4 and count(history.casualty) == 4
