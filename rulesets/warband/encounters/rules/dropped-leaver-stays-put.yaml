format: 1
name: Whoever drops to the provoked attacks stays put
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 1, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [5, 0]}
script:
  round 1:
    vex: {movement: withdraw, provoked: 3}
    grub: {to_hit: 15, damage: 1}
expect:
  - vex.status == down and vex.at == [0, 0]
  - count(history.attack) == 1
