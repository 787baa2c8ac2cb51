format: 1
name: A stunt gives a free manoeuvre on 3 successes; 1 boon eases strain, and 1 bane adds it
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, stress: 1}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: perform_a_stunt, check: {success: 3}}
  round 2:
    hero: {middle_of_turn: perform_a_stunt, check: {boon: 1}}
  round 3:
    hero: {middle_of_turn: perform_a_stunt, check: {bane: 1}}
expect:
  - after: perform_a_stunt
    round: 1
    that: hero.free_manoeuvres == 2
  - hero.stress == 0
  - hero.fatigue == 1
