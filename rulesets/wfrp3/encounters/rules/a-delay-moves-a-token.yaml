format: 1
name: A delay moves the top token down one space, and it is not used twice
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: -2, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 3}}
    orc: {initiative: {success: 3}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 2, delay: 2}}
    gm: {delay: initiative}
expect:
  - each(history.slot where it.round == 1, it.side) == [party, foes]
  - each(history.slot where it.round == 2, it.side) == [foes, party]
  - each(history.slot where it.round == 2, it.space) == [3, 2]
