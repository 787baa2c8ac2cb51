format: 1
name: Left to itself, a figure closes in, unless it is losing and has a gun
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    morale: 12
    members:
      vex: {hp: 4, starting_hp: 10, gear: [pistol, chain_sword], at: [0, 0]}
      kit: {hp: 10, gear: [pistol, chain_sword], at: [40, 0]}
      sniper: {gear: [rifle], at: [100, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [5, 0]}
expect:
  - count(history.fire) == 3
  - distance(vex.at, [-20, 0]) == 0 and distance(kit.at, [10, 0]) == 0 and sniper.at == [100, 0]
  - each(history.fight, it.actor) == [kit]
