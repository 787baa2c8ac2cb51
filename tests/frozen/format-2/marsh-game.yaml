format: 2
name: The marsh hut
ruleset: srd5
seed: 4
rounds: 3

map:
  file: marsh.dd2vtt

catalog:
  marsh_drake:
    kind: combatant
    cr: 3
    size: large
    ac: 15
    max_hp: 60
    initiative_bonus: 3
    multiattack: [[Bite, Claw]]
    weapons:
      - {name: Bite, to_hit: 6, reach: 10, damage: 1d10+4, damage_type: piercing, riders: [{escape_dc: 14}]}
      - {name: Claw, to_hit: 6, damage: 1d4+4, damage_type: slashing}
    powers:
      - from: power
        name: Marsh Gas
        recharge: 5
        area: cone
        range: 15
        test: save
        save: con
        dc: 13
        dice: 4d6
        damage_type: poison
        half_on_save: true

sides:
  party:
    members:
      ada: {from: fighter, level: 5, at: [22, 12]}
      mira: {from: wizard, level: 3, at: [12, 17]}
  marsh:
    members:
      drake: {from: marsh_drake, at: [47, 12]}
      wolf: {from: wolf, at: [52, 27]}

play:
  sides: [party]
  checksums:
    opening: ny2zdni7irnt
    round 1: xxw3yxb4igitvxvdfl562abxb666jlgitb66lzgyphoi7u2uay4u2ukih5yb5ef

script:
  opening:
    ada:
      initiative: {faces: [5, 20]}
    mira:
      initiative: 3
    drake:
      initiative: 15
    wolf:
      initiative: 2
  round 1:
    ada:
      turn:
        - {action: approach, target: drake}
        - {action: attack, weapon: longsword, target: drake}
        - {action: attack, weapon: longsword, target: drake}
        - action_surge
        - {action: attack, weapon: longsword, target: drake}
        - {action: attack, weapon: longsword, target: drake}
        - pass
      to_hit: [5, 20, 10, 10]
      damage: [{faces: [2, 6]}, 8, 6]
    drake:
      turn:
        - {action: attack, weapon: weapon, target: ada}
        - {action: attack, weapon: weapon#2, target: ada}
        - pass
      to_hit: [{faces: [17, 2]}, 5]
      save: 1
    mira:
      turn: {action: cast, spell: hold_person, slot: 2, target: drake}
