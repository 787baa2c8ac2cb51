format: 1
name: A pool has dice for rating, stance, training, specialisation, fortune, difficulty and Defence
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {strength: 4, stance: 1, fortune_points: 3, skills: {weapon_skill: 2}, specialisations: {weapon_skill: 1}, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {armour: [plate, buckler], engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}, fortune_dice: 2}
expect:
  - after: roll.check
    that:
      - rolled.characteristic == 3 and rolled.reckless == 1 and rolled.expertise == 2
      - rolled.fortune == 3 and rolled.challenge == 1 and rolled.misfortune == 2
  - hero.fortune_points == 1
