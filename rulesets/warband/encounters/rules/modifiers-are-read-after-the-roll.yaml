format: 1
name: A bonus gained as the die is rolled counts for that attack
ruleset: warband
seed: 1
rounds: 1
house_rules:
  - triggers:
      practice:
        before: roll.to_hit
        effects:
          - add: {by.attack_bonus: 1}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 9, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: 9, damage: 2}
expect:
  - grub.hp == 7
