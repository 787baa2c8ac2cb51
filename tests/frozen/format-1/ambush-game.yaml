format: 1
name: Roadside ambush
text: >-
  An orc in looted plate and four goblins burst from the trees. Initiative is scripted to give the
  track hero 4, foe 3, hero 2, hero 2, foe 1, hero 0. The apprentice, who rolled worst, takes the top
  token and the goblins take the orc's. The dice decide the rest.
ruleset: wfrp3
seed: 4

sides:
  party:
    heroes: true
    members:
      roadwarden: {from: roadwarden}
      soldier: {from: soldier}
      apprentice: {from: apprentice}
      hunter: {from: hunter, at: -1}
  greenskins:
    members:
      orc: {from: orc, weapon: great_weapon, armour: [plate]}
      goblins: {from: goblin_mob, name: Goblin mob}

play:
  sides: [party]

script:
  opening:
    roadwarden:
      initiative: {success: 2}
    soldier:
      initiative: {success: 2}
    apprentice:
      initiative: {boon: 1}
    hunter:
      initiative: {success: 4}
    orc:
      initiative: {success: 3}
    goblins:
      initiative: {success: 1}
  round 1:
    party:
      who_acts: [apprentice, roadwarden, soldier]
    apprentice:
      stance_shift: -1
      middle_of_turn: [{action: rousing_word, target: roadwarden}, pass]
      fortune_dice: 1
    greenskins:
      who_acts: goblins
    roadwarden:
      dodge: true
      stance_shift: 1
      middle_of_turn: [{action: low_cut, target: goblins}, pass]
      fortune_dice: 1
    soldier:
      stance_shift: 1
      middle_of_turn: {action: engage, target: orc}

expect:
  - before: round
    round: 1
    that:
      - each(encounter.track, it.space) == [4, 3, 2, 2, 1, 0]
      - each(encounter.track, it.side) == [party, greenskins, party, party, greenskins, party]
