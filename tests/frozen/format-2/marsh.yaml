format: 2
name: The marsh hut
ruleset: srd5
seed: 2
rounds: 3
map: {file: marsh.dd2vtt}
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
      - {from: power, name: Marsh Gas, recharge: 5, area: cone, range: 15, test: save, save: con, dc: 13,
         dice: 4d6, damage_type: poison, half_on_save: true}
sides:
  party:
    members:
      ada: {from: fighter, level: 5, at: [22, 12]}
      mira: {from: wizard, level: 3, at: [12, 17]}
  marsh:
    members:
      drake: {from: marsh_drake, at: [47, 12]}
      wolf: {from: wolf, at: [52, 27]}
