format: 1
name: The robber knight
text: >-
  A nemesis in plate holds the bridge, and his wolf has caught the party off guard. He tires as a
  hero does, and has a budget of dice to spend.
ruleset: wfrp3

sides:
  party:
    heroes: true
    ambushed: true
    members:
      soldier: {from: soldier}
      roadwarden: {from: roadwarden}
      hunter: {from: hunter, at: -1}
      apprentice: {from: apprentice}
  robbers:
    members:
      knight: {from: robber_knight, name: The robber knight, at: 2}
      wolf: {from: wolf}
