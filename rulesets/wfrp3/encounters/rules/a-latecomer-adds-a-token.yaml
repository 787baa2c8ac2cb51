format: 1
name: A latecomer makes a check and adds a token
ruleset: wfrp3
seed: 1
rounds: 2
house_rules:
  - triggers:
      reinforcements:
        after: round
        when: round == 1
        effects:
          - {spawn: wolf, side: last(sides)}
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
  - count(history.roll.initiative) == 3
  - count(history.slot where it.round == 1) == 2
  - count(history.turn where it.round == 2) == 3
  - any(last(combatants).cards, it is melee_strike)
