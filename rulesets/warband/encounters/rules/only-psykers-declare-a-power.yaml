format: 1
name: Only a psyker declares the use of a power
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    members:
      seer: {powers: [bolt], at: [0, 0]}
      vex: {at: [0, 0]}
  cult:
    tactic: idle
    members:
      grub: {at: [500, 0]}
expect:
  - after: declarations
    that: seer.channelling and not vex.channelling
