format: 1
name: Natural attacks take the place of gear, whatever the hands
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      beast: {from: tunnel_horror, hands: 0, gear: [power_fist]}
  cult:
    tactic: idle
    morale: 12
    members:
      hulk: {hp: 99, at: [5, 0]}
script:
  round 1:
    beast: {close_combat: fight, to_hit: [15, 15, 15], damage: [4, 4, 6]}
expect:
  - each(history.attack, it.weapon) == beast.natural_attacks
  - hulk.hp == 85
