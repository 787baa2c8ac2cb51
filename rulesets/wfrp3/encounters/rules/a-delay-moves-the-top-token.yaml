format: 1
name: A delay moves the side's top token, whichever the roller took
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {stance: -1, engagement: 1}
      ally: {}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {}}
    ally: {initiative: {success: 3}}
    orc: {initiative: {success: 1}}
  round 1:
    party: {who_acts: [ally, hero]}
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, delay: 1}}
    gm: {delay: initiative}
expect:
  - each(history.slot where it.round == 2, it.space) == [2, 1, 0]
