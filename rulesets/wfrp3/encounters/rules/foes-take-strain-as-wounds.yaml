format: 1
name: A foe takes a wound for each fatigue or stress, unless a nemesis
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
  foes:
    tactic: idle
    members:
      orc: {}
      boss: {nemesis: true}
script:
  round 1:
    orc: {stance_shift: 2, middle_of_turn: [move, move]}
    boss: {stance_shift: 2, middle_of_turn: [move, move]}
expect:
  - orc.wounds == 2 and orc.stress == 0 and orc.fatigue == 0
  - boss.wounds == 0 and boss.stress == 1 and boss.fatigue == 1
