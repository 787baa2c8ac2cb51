format: 1
name: Waiting wounds land before any house rule of the resolution
ruleset: warband
seed: 1
rounds: 1
options: {hp_loss: at_resolution}
house_rules:
  - triggers:
      second_breath:
        before: round_resolution
        for: figure
        in: combatants where it.status == fighting
        effects:
          - add: {figure.hp: 5}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 3, at: [30, 0]}
script:
  round 1:
    vex: {ranged_fire: fire, to_hit: 15, damage: 5}
expect:
  - grub.status == down and grub.hp == 0
