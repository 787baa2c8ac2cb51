format: 1
name: The first weapons in gear are wielded, one a hand; guns and a third claw take none
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      laden: {gear: [rifle, power_sword, combat_knife, power_axe]}
      maimed: {hands: 1, gear: [chain_sword, combat_knife]}
      mutant: {hands: 3, gear: [lightning_claw, lightning_claw, lightning_claw, power_axe]}
  cult:
    tactic: idle
    morale: 12
    members:
      hulk: {hp: 999, at: [5, 0]}
script:
  round 1:
    laden: {close_combat: fight}
    maimed: {close_combat: fight}
    mutant: {close_combat: fight}
expect:
  - each(squad.members as m, count(history.attack, it.attacker == m)) == [2, 1, 5]
  - each(history.attack where it.weapon is power_axe, it.attacker) == [mutant]
