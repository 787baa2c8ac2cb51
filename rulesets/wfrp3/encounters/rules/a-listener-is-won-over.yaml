format: 1
name: A listener swayed to the end of the track is won over, which ends a social encounter
ruleset: wfrp3
seed: 1
rounds: 2
encounter: {mode: social}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, cards: [make_a_case, call_the_bluff]}
  foes:
    tactic: idle
    members:
      orc: {willpower: 2}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: call_the_bluff, target: orc}, check: {success: 1}}
  round 2:
    hero: {middle_of_turn: {action: make_a_case, target: orc}, check: {success: 3}}
expect:
  - after: round
    round: 1
    that: orc.swayed == 2
  - orc.status == won_over
  - winner == party
