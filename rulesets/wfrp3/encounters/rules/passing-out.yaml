format: 1
name: One passes out with fatigue above twice Toughness, or stress above twice Willpower
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 5}
      ally: {stress: 6}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: [move, move]}
    ally: {stance_shift: 2}
  round 2:
    hero: {middle_of_turn: [move, move]}
expect:
  - after: round
    round: 1
    that: hero.standing and ally.status == knocked_out
  - hero.status == knocked_out
  - winner == foes
