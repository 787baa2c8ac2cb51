format: 1
name: A low cut weakens on 2 successes and slows for a boon
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {cards: [low_cut], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: low_cut, target: orc}, check: {success: 2, boon: 1}}
expect:
  - orc.wounds == 3
  - after: low_cut
    that: each(doses(orc), it.duration) == [3, 3]
  - has(orc, weakened) and has(orc, sluggish)
