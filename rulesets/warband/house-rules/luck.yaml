format: 1
name: luck
extends: warband
text: After seeing a roll to hit, spend luck to raise it point for point.

combatant:
  luck: {type: int, default: 3, text: Points to spend. They do not come back.}

formulas:
  shortfall:
    text: By how much a roll would miss.
    of: {die: int}
    value: during.attack.target.armour_class - during.attack.bonus - die

triggers:
  spend_luck:
    text: Spend just enough luck to hit. A natural 1 is past saving.
    after: roll.to_hit
    when: result > 1 and result < 20 and shortfall(result) > 0
    optional: by
    cost:
      by.luck: shortfall(result)
    effects:
      - say: "{by} spends {shortfall(result)} luck."
      - add:
          during.attack.bonus: shortfall(result)
