format: 1
name: A lost point has no effect until step 3, and then all that follows from it changes
ruleset: warband
seed: 1
rounds: 1
house_rules:
  - triggers:
      wasting:
        after: hit
        effects:
          - {emit: ability_loss, with: {who: target, ability: dex, amount: 2}}
          - {emit: ability_loss, with: {who: target, ability: con, amount: 1}}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [lightning_claw], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 4, level: 3, con: 9, dex: 10, at: [5, 0]}
script:
  round 1:
    vex: {close_combat: fight, to_hit: [10, 9], damage: 1}
expect:
  - after: psychic
    that: grub.armour_class == 10 and grub.hp == 3
  - grub.dex == 8 and grub.armour_class == 9
  - grub.status == down and winner == squad
