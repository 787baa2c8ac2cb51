format: 1
name: The story can end an encounter too
ruleset: wfrp3
seed: 1
rounds: 5
house_rules:
  - triggers:
      the_watch_arrives:
        after: round
        when: round == 2
        effects:
          - {end: none, reason: the watch arrives}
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
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
expect:
  - round == 2
  - winner == none
  - hero.standing and orc.standing
