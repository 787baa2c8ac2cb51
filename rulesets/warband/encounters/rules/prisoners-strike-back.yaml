format: 1
name: A prisoner who is attacked hits back once, even after a miss, and all rejoin
ruleset: warband
seed: 1
rounds: 2
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 30, gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 7
    shaken: true
    members:
      grub: {count: 3, at: [5, 0]}
script:
  round 1:
    cult: {morale: 8, break: surrender}
    squad: {accept_surrender: false}
  round 2:
    vex: {ranged_fire: {action: fire, target: grub_2}, to_hit: 1}
expect:
  - each(history.attack, it.attacker) == [vex, grub_2]
  - last(history.attack).weapon is bare_hands
  - all(cult.members, it.status == fighting)
