format: 1
name: Cantrips grow at level 5, and a higher slot adds dice
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      mira: {from: wizard, level: 5}
  monsters:
    tactic: idle
    members:
      wall: {max_hp: 99, at: [30, 0]}
script:
  round 1:
    mira: {turn: {action: cast, spell: fire_bolt}, to_hit: 4, damage: {faces: [10, 9]}}
  round 2:
    mira: {turn: {action: cast, spell: magic_missile, slot: 2}, spell_roll: {faces: [1, 2, 3, 4]}}
expect:
  - wall.hp == 99 - 19 - 14
  - mira.slots[1] == 4 and mira.slots[2] == 2 and mira.slots[3] == 2
