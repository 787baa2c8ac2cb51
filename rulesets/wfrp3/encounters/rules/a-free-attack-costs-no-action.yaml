format: 1
name: A card that a rule plays for free leaves the action
ruleset: wfrp3
seed: 1
rounds: 1
house_rules:
  - triggers:
      first_blow:
        after: beginning_of_turn
        when: actor.side.heroes
        effects:
          - {emit: melee_strike, with: {actor: actor, target: last(combatants)}}
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: [{success: 1}, {success: 1}]}
expect:
  - orc.wounds == 6
