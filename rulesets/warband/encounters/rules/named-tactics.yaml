format: 1
name: The named tactics charge, hold, pick on the weak and give no quarter
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      charger: {tactic: berserk, gear: [rifle], at: [0, 0]}
      holder: {tactic: firing_line, gear: [pistol, chain_sword], at: [0, 0]}
      bully: {tactic: weakest_first, gear: [rifle], at: [0, 0]}
      butcher: {tactic: no_quarter, at: [0, 500]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [30, 0]}
      runt: {hp: 50, at: [90, 0]}
      prisoner: {hp: 99, status: surrendered, at: [5, 500]}
script:
  round 1:
    butcher: {movement: pass}
expect:
  - distance(charger.at, [25, 0]) == 0 and holder.at == [0, 0]
  - first(history.fire, it.actor == bully).target == runt
  - prisoner.status == fighting
