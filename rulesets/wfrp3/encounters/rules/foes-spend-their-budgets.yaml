format: 1
name: Aggression and Cunning buy fortune dice, and Expertise one expertise die a check
ruleset: wfrp3
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {aggression: 3, cunning: 3, expertise: 2, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    orc: {middle_of_turn: {action: melee_strike, target: hero}, check: {}, budget_dice: 2, spend_expertise: true}
  round 2:
    orc: {middle_of_turn: guarded_position, check: {}, budget_dice: 1}
expect:
  - each(history.roll.check, it.rolled.fortune) == [2, 1]
  - each(history.roll.check, it.rolled.expertise) == [1, 0]
  - orc.aggression == 1 and orc.cunning == 2 and orc.expertise == 1
