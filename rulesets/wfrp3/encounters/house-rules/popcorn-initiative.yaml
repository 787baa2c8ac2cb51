format: 1
name: Whoever has just acted names the next, from any side
ruleset: wfrp3
house_rules: [popcorn-initiative]
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {}
      ally: {}
  foes:
    tactic: idle
    members:
      orc: {}
      rat: {}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
    rat: {initiative: {}}
  round 1:
    party: {who_acts: ally}
    ally: {who_acts: rat}
    rat: {who_acts: hero}
expect:
  - each(history.turn where it.round == 1, it.actor) == [ally, rat, hero, orc]
  - each(history.turn where it.round == 2, it.actor) == [hero, ally, orc, rat]
