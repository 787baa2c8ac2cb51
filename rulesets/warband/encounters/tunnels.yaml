format: 1
name: Something in the tunnels
text: Two player characters, their henchmen and a borrowed robot hold a junction against a hunting pack.
ruleset: warband

sides:
  party:
    allies: [machines]
    members:
      ilsa: {pc: true, level: 3, hp: 16, ac: 14, str: 15, attack_bonus: 2, gear: [pistol, power_axe], at: [5, 0]}
      tam: {pc: true, level: 2, hp: 10, ac: 12, dex: 16, attack_bonus: 1, gear: [rifle, pistol], at: [-10, 5]}
      porter: {hp: 5, master: ilsa, gear: [pistol, improvised], at: [0, -10]}
      guide: {from: line_trooper, master: tam, at: [0, 15]}
  machines:
    morale: 12
    allies: [party]
    tactic: firing_line
    members:
      old_iron: {from: sentry_robot, at: [-15, -10]}
  pack:
    morale: 9
    members:
      matriarch: {from: tunnel_horror, leader: true, level: 5, hp: 22, str: 15, at: [110, 0]}
      horror: {from: tunnel_horror, count: 2, at: [100, 25]}
      lurker: {from: tunnel_horror, count: 2, at: [-30, -110]}
