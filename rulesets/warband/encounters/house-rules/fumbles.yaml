format: 1
name: A natural 1 hurts, jams or unbalances
ruleset: warband
seed: 1
rounds: 1
house_rules: [fumbles]
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 10, gear: [pistol], at: [0, 0]}
      kit: {gear: [pistol], at: [0, 0]}
      orla: {gear: [lightning_claw], at: [25, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {at: [30, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 1, mishap: 1}
    kit: {ranged_fire: fire, to_hit: 1, mishap: 3}
    orla: {close_combat: fight, to_hit: [1, 2], mishap: 2}
expect:
  - vex.hp >= 6 and vex.hp <= 9
  - not first(kit.gear).readied
  - after: close_combat
    that: orla.armour_class == 8
  - count(history.roll.mishap) == 3
