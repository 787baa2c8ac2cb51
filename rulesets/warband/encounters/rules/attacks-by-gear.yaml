format: 1
name: Gear sets the number of attacks
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      bare: {}
      brawler: {gear: [improvised, improvised]}
      paired: {gear: [chain_sword, combat_knife]}
      clawed: {gear: [lightning_claw, lightning_claw]}
      mixed: {gear: [lightning_claw, power_fist]}
      clubbed: {gear: [improvised, chain_axe]}
  cult:
    tactic: idle
    morale: 12
    members:
      hulk: {hp: 999, at: [5, 0]}
script:
  round 1:
    bare: {close_combat: fight}
    brawler: {close_combat: fight}
    paired: {close_combat: fight}
    clawed: {close_combat: fight}
    mixed: {close_combat: fight}
    clubbed: {close_combat: fight}
expect:
  - each(squad.members as m, count(history.attack, it.attacker == m)) == [1, 1, 2, 4, 3, 1]
  - each(history.attack where it.attacker == paired, it.weapon) == paired.gear
  - all(history.attack where it.attacker == brawler, it.weapon is improvised)
  - all(history.attack where it.attacker == clubbed, it.weapon is chain_axe)
