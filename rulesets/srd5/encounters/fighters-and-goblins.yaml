format: 1
name: Fighters and goblins
text: Four new fighters with longswords meet four goblins with scimitars, 30 feet off across open ground.
ruleset: srd5

sides:
  party:
    members:
      ada: {from: fighter, at: [0, 0]}
      bram: {from: fighter, at: [0, 10]}
      cora: {from: fighter, at: [0, 20]}
      dov: {from: fighter, at: [0, 30]}
  goblins:
    members:
      grub: {from: goblin, weapons: [scimitar], at: [30, 0]}
      snag: {from: goblin, weapons: [scimitar], at: [30, 10]}
      nix: {from: goblin, weapons: [scimitar], at: [30, 20]}
      yip: {from: goblin, weapons: [scimitar], at: [30, 30]}
