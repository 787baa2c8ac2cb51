format: 1
name: A turn holds manoeuvres and one action, however much a tactic wants more
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {wound_threshold: 99, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - count(history.play_card) == 1
