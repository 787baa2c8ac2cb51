format: 1
name: Hit points may wait for the resolution, so the doomed act, injured, and morale counts them
ruleset: warband
seed: 1
rounds: 1
options: {hp_loss: at_resolution}
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 20, gear: [pistol], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      seer: {hp: 3, powers: [bolt], at: [30, 0]}
      grub: {count: 2, at: [50, 0]}
script:
  round 1:
    cult: {morale: 7}
    vex: {ranged_fire: {action: fire, target: seer}, to_hit: 15, damage: 5}
    seer: {declare_psychic: true, psychic: manifest, psy_test: 10, damage: 7}
expect:
  - before: round_resolution
    that: seer.hp == 3 and vex.hp == 20
  - seer.status == down and vex.hp == 13
