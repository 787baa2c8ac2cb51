format: 1
name: Fire at the ford
text: A level 5 party against a renegade wizard and her hirelings, with spells flying both ways.
ruleset: srd5

sides:
  party:
    members:
      ada: {from: fighter, level: 5, at: [15, 0]}
      finch: {from: rogue, level: 5, at: [0, 30]}
      oswin: {from: cleric, level: 5, at: [5, 10]}
      mira: {from: wizard, level: 5, at: [-10, -10], conditions: [mage_armored]}
  raiders:
    members:
      vesna: {from: wizard, level: 5, hero: false, at: [75, 0], conditions: [mage_armored]}
      hound: {from: hell_hound, at: [55, -20]}
      ogre: {from: ogre, at: [55, 25]}
      bandit: {from: bandit, count: 3, at: [65, 35]}
