format: 1
name: Only those drawn before the end token act
ruleset: warband
seed: 1
rounds: 1
house_rules: [token-bag]
sides:
  squad:
    morale: 12
    members:
      vex: {hp: 99, count: 2, gear: [pistol], at: [0, 0]}
  cult:
    morale: 12
    members:
      grub: {hp: 99, count: 2, gear: [pistol], at: [5, 0]}
script:
  round 1:
    gm: {end_token: [3, 1, 5, 1]}
expect:
  - count(history.fire) == 2 and count(history.fight) == 4
  - count(history.withdraw) == 0
