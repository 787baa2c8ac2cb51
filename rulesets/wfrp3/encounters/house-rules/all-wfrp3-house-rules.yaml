format: 1
name: The four house rules work together
ruleset: wfrp3
house_rules: [popcorn-initiative, reroll-initiative, sticky-stances, shared-momentum]
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: 1, engagement: 1}
      ally: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 3}}
    ally: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 1}, stance_shift: -2, who_acts: orc}
  round 2:
    hero: {initiative: {}}
    ally: {initiative: {}, middle_of_turn: melee_strike, check: {}, spend_momentum: true}
    orc: {initiative: {success: 1}, who_acts: ally}
expect:
  - hero.stress == 2
  - each(history.turn where it.round == 1, it.actor) == [hero, orc, ally]
  - each(history.turn where it.round == 2, it.actor) == [orc, ally, hero]
  - after: roll.check
    when: by == ally
    that: rolled.fortune == 1
