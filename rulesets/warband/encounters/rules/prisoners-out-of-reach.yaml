format: 1
name: Prisoners attacked from afar, by gun or power, rejoin without a blow
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {gear: [pistol], at: [0, 0]}
      seer: {powers: [bolt], at: [0, 0]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 1, status: surrendered, at: [30, 0]}
      snag: {status: surrendered, at: [30, 0]}
  reavers:
    tactic: idle
    morale: 12
    members:
      rook: {hp: 20, status: surrendered, at: [0, 30]}
script:
  round 1:
    vex: {ranged_fire: {action: fire, target: grub}, to_hit: 20}
    seer: {declare_psychic: true, psychic: {action: manifest, target: rook}}
expect:
  - count(history.attack) == 1
  - grub.status == down and snag.status == fighting and rook.status == fighting
