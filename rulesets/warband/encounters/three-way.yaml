format: 1
name: Three claims on the relic
text: Wardens with a psyker, a cult with another, and a boarding party all reach the vault at once.
ruleset: warband

sides:
  wardens:
    morale: 9
    members:
      vex: {from: squad_sergeant, at: [0, 0]}
      sibyl: {from: battle_psyker, at: [-5, 10]}
      trooper: {from: line_trooper, count: 2, at: [5, -10]}
  cult:
    morale: 10
    members:
      morwen: {from: cult_demagogue, at: [80, 0]}
      whisper: {from: battle_psyker, powers: [burn, dread, bolt], at: [85, 10]}
      grub: {from: cult_zealot, at: [70, 10]}
      cultist: {from: cult_initiate, count: 3, at: [75, -10]}
  reavers:
    morale: 9
    tactic: berserk
    members:
      rook: {from: void_reaver, leader: true, level: 3, hp: 14, at: [40, 70]}
      reaver: {from: void_reaver, count: 2, at: [40, 80]}
