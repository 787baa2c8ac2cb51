format: 1
name: All the house rules at once, played at random
ruleset: warband
seed: 1
rounds: 30
house_rules:
  - splintered-shields
  - cleave
  - exploding-damage
  - brutal-criticals
  - fumbles
  - death-and-dismemberment
  - usage-die
  - escalation-die
  - high-ground
  - armour-soaks
  - overwatch
  - firing-into-melee
  - luck
  - inspiring-leader
  - psykers-first
  - token-bag
sides:
  squad:
    tactic: random
    morale: 9
    members:
      vex: {from: squad_sergeant, pc: true, height: 10, at: [0, 0]}
      sibyl: {from: battle_psyker, master: vex, at: [0, 10]}
      trooper: {from: line_trooper, count: 3, at: [5, -5]}
  cult:
    tactic: random
    morale: 9
    members:
      boss: {from: cult_demagogue, at: [20, 0]}
      grub: {from: cult_zealot, champion: true, at: [10, -5]}
      cultist: {from: cult_initiate, count: 3, at: [15, 5]}
expect:
  - count(history.attack) > 0
  - before: attack
    that: attacker.status == fighting and target.on_field
  - all(combatants, it.luck >= 0 and it.shields >= 0 and (it.pc or (it.hp == 0) == (it.status == down)))
