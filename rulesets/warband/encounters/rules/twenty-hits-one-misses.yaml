format: 1
name: An attack must reach the armour class, but a 20 always hits and a 1 always misses
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {attack_bonus: 2, gear: [lightning_claw], at: [0, 0]}
      kit: {at: [0, 100]}
      ace: {attack_bonus: 30, at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, ac: 13, dex: 13, at: [5, 0]}
      tank: {hp: 99, ac: 30, at: [5, 100]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [11, 12], damage: 5}
    kit: {close_combat: fight, to_hit: 20, damage: 2}
    ace: {close_combat: fight, to_hit: 1}
expect:
  - grub.armour_class == 14
  - grub.hp == 94 and tank.hp == 97
  - each(history.miss, it.attacker) == [vex, ace]
