format: 1
name: The general lines compete with the card's, and symbols may be left unspent
ruleset: wfrp3
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {fatigue: 1, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 2}, boon_line: free_manoeuvre}
  round 2:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {boon: 2}, boon_line: none}
  round 3:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {bane: 2}}
    gm: {bane_line: none}
expect:
  - after: melee_strike
    round: 1
    that: hero.free_manoeuvres == 2
  - after: round
    that: hero.fatigue == 1
