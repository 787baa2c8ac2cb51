format: 1
name: Skirmish at the pump house
text: A patrol of five meets a cult's foragers across open ground, with guns and blades.
ruleset: warband
seed: 4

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

play:
  sides: [squad]

script:
  round 1:
    vex:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: pistol, target: grub}
      movement: {action: advance, target: cultist_1}
    kit:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: rifle, target: grub}
      movement: pass
    orla:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: rifle, target: snag}
      movement: pass
    dace:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: rifle, target: grub}
      movement: pass
    bruno:
      declare_retreat: false
      ranged_fire: {action: fire, weapon: heavy_gun, target: snag}
