format: 1
name: A foe knocked out of range takes no more attacks, provoked or not
ruleset: warband
seed: 1
rounds: 1
house_rules:
  - triggers:
      knock_back:
        after: hit
        effects:
          - set:
              target.at: toward(target.at, attacker.at, -10)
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
      grub: {hp: 20, gear: [rifle], at: [5, 0]}
      snag: {hp: 20, at: [-5, 0]}
      rook: {hp: 20, at: [0, 5]}
script:
  round 1:
    grub: {ranged_fire: fire, provoked: 3, to_hit: 1}
    vex: {close_combat: {action: fight, target: snag}, to_hit: [15, 15, 15]}
expect:
  - each(history.attack, it.target) == [grub, vex, snag, rook]
