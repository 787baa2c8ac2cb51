format: 1
name: A level 2 fighter cleaves twice, and no more
ruleset: warband
seed: 1
rounds: 1
house_rules: [cleave]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {level: 2, gear: [chain_sword], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 1, count: 4, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [15, 15, 15]}
expect:
  - each(history.casualty, it.who) == [grub_1, grub_2, grub_3]
  - count(history.attack) == 3
