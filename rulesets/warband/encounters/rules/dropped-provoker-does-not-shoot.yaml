format: 1
name: Provoked attacks stop when the provoker drops, and there is no shot
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 3, gear: [rifle], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {gear: [combat_knife], at: [5, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, provoked: 6}
    grub: {to_hit: [2, 15], damage: 3}
expect:
  - each(history.attack, it.attacker) == [grub, grub]
  - vex.status == down and winner == cult
