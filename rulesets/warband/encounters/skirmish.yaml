format: 1
name: Skirmish at the pump house
text: A patrol of five meets a cult's foragers across open ground, with guns and blades.
ruleset: warband

sides:
  squad:
    morale: 9
    members:
      vex: {from: squad_sergeant, at: [0, 0]}
      kit: {from: line_trooper, at: [0, 15]}
      orla: {from: line_trooper, at: [0, -15]}
      dace: {from: line_trooper, at: [-5, 30]}
      bruno: {from: support_gunner, at: [-15, -25]}
  cult:
    morale: 11
    members:
      morwen: {from: cult_demagogue, at: [60, 0]}
      grub: {from: cult_zealot, at: [45, 20]}
      snag: {from: cult_zealot, at: [45, -20]}
      cultist: {from: cult_initiate, count: 2, at: [55, 5]}
