format: 1
name: Three successes are stable, three failures dead, a 1 is two failures and a 20 is 1 hit point
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 4
sides:
  party:
    tactic: idle
    members:
      steady: {hero: true, hp: 0}
      fading: {hero: true, hp: 0}
      lucky: {hero: true, hp: 0}
      ada: {}
  monsters:
    tactic: idle
    members:
      thug: {at: [50, 0]}
script:
  round 1:
    steady: {death_save: 10}
    fading: {death_save: 1}
    lucky: {death_save: 20, turn: [stand_up, dash]}
  round 2:
    steady: {death_save: 19}
    fading: {death_save: 9}
  round 3:
    steady: {death_save: 12}
expect:
  - steady.stable and steady.death_successes == 0 and has(steady, unconscious)
  - count(history.death_saving_throw where it.actor == steady) == 3
  - fading.dead
  - lucky.hp == 1 and count(lucky.conditions) == 0
