format: 2
name: Power attacks and staggering blows
text: A power attack adds to its own hit alone, and only a blow of half the maximum calls for a save.
ruleset: srd5
house_rules: [srd5/power-attack, srd5/staggering-blows]
seed: 1
rounds: 3

sides:
  party:
    tactic: idle
    members:
      ada: {from: fighter, weapons: [longsword]}
  foes:
    tactic: idle
    members:
      ogre: {from: ogre, max_hp: 40, at: [5, 0]}

script:
  round 1:
    ada: {turn: attack, power_attack: true, to_hit: 10}
  round 2:
    ada: {turn: attack, power_attack: false, to_hit: 10, damage: 11}
  round 3:
    ada: {turn: attack, power_attack: true, to_hit: 11, damage: 20}
    ogre: {save: 1}

expect:
  - each(history.attack_roll, it.hit) == [false, true, true]    # +5 against AC 11
  - each(history.hit, most(it.damage_dice)) == [8 + 3, 8 + 3 + 10]
  - count(history.saving_throw) == 1 and has(ogre, prone)
