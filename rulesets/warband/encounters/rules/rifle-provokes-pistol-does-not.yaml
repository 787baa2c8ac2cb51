format: 1
name: A rifle fired in close combat provokes attacks, dealt out in turn, before the shot
ruleset: warband
seed: 1
rounds: 1
sides:
  squad:
    tactic: idle
    morale: 12
    members:
      vex: {hp: 99, gear: [rifle], at: [0, 0]}
      kit: {hp: 99, gear: [pistol], at: [0, 3]}
  cult:
    tactic: idle
    morale: 12
    members:
      grub: {hp: 99, at: [3, 0]}
      snag: {hp: 99, at: [-3, 0]}
      far: {hp: 99, at: [30, 0]}
script:
  round 1:
    squad: {initiative: 6}
    cult: {initiative: 1}
    vex: {ranged_fire: {action: fire, target: far}, provoked: 3}
    kit: {ranged_fire: {action: fire, target: grub}}
    grub: {close_combat: {action: fight, target: vex}}
expect:
  - each(history.attack, it.attacker) == [grub, snag, grub, vex, kit, grub]
  - count(history.roll.provoked) == 1
