format: 1
name: Inspired adds a fortune die, and lasts the encounter
ruleset: wfrp3
seed: 1
rounds: 5
sides:
  party:
    tactic: idle
    heroes: true
    members:
      ally: {cards: [rousing_word]}
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    ally: {initiative: {success: 3}}
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    ally: {middle_of_turn: {action: rousing_word, target: hero}, check: {success: 1}}
  round 5:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
expect:
  - after: roll.check
    round: 5
    that: rolled.fortune == 1
  - has(hero, inspired)
