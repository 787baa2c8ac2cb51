format: 1
name: A side gives each token to any member who has not acted, differently every round
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      roadwarden: {}
      soldier: {}
      apprentice: {}
      hunter: {agility: 4}
  foes:
    tactic: idle
    members:
      orc: {}
      goblins: {henchmen: 4}
script:
  opening:
    roadwarden: {initiative: {success: 2}}
    soldier: {initiative: {success: 2}}
    apprentice: {initiative: {}}
    hunter: {initiative: {success: 4}}
    orc: {initiative: {success: 3}}
    goblins: {initiative: {success: 1}}
  round 1:
    party: {who_acts: [apprentice, hunter, soldier, roadwarden]}
    foes: {who_acts: [goblins, orc]}
  round 2:
    party: {who_acts: [soldier, roadwarden, apprentice, hunter]}
    foes: {who_acts: [orc, goblins]}
expect:
  - each(history.slot where it.round == 1, it.space) == [4, 3, 2, 2, 1, 0]
  - each(history.turn where it.round == 1, it.actor) == [apprentice, goblins, hunter, soldier, orc, roadwarden]
  - each(history.turn where it.round == 2, it.actor) == [soldier, orc, roadwarden, apprentice, goblins, hunter]
