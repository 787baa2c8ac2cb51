format: 1
name: The helpless lose their actions and fail Dexterity saves, and stone resists everything
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      held: {max_hp: 50, conditions: [paralyzed], at: [10, 0]}
      dazed: {max_hp: 50, conditions: [stunned], at: [10, 0]}
      statue: {max_hp: 50, conditions: [petrified], at: [10, 0]}
  monsters:
    tactic: idle
    members:
      mage: {spells: [burning_hands], slots: {1: 1}}
script:
  round 1:
    mage: {turn: [cast, {gm: [{apply: poisoned, to: statue}]}, pass], spell_roll: 11}
    dazed: {turn: retreat}
expect:
  - count(history.roll.save) == 0
  - held.hp == 39 and dazed.hp == 39 and statue.hp == 45
  - held.speed == 0 and statue.speed == 0 and dazed.at == [40, 0]
  - all(party.members, it.actions == 0 and it.bonus_actions == 0)
  - not has(statue, poisoned)
