format: 1
name: The crypt
text: A level 2 party finds that the dead each need a different weapon.
ruleset: srd5
seed: 4

sides:
  party:
    members:
      ada: {from: fighter, level: 2, at: [10, 0], weapons: [longsword, mace]}
      finch: {from: rogue, level: 2, at: [0, 10]}
      oswin: {from: cleric, level: 2, at: [10, 10]}
      mira: {from: wizard, level: 2, at: [0, 0], conditions: [mage_armored]}
  undead:
    members:
      zombie: {from: zombie, count: 3, at: [30, 5]}
      skeleton: {from: skeleton, count: 2, at: [50, 20]}
      shadow: {from: shadow, at: [10, 45]}
      ghoul: {from: ghoul, at: [35, -15]}

play:
  sides: [party]

script:
  round 1:
    finch:
      turn: [{action: attack, weapon: shortbow, target: zombie_1}, pass]
    mira:
      turn: [{action: cast, spell: magic_missile, slot: 1, target: zombie_1}, pass]
    ada:
      turn:
        - {action: attack, weapon: longsword, target: zombie_3}
        - {action: approach, target: shadow}
        - action_surge
        - {action: attack, weapon: longsword, target: shadow}
        - pass
    oswin:
      turn: {action: cast, spell: guiding_bolt, slot: 1, target: shadow}
