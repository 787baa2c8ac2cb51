conditions:
  # Brief conditions. Their duration is their tokens.
  exposed:
    text: Brief. Attackers add a fortune die.
    duration: 3
    ticks: {after: count_down, when: actor == bearer}
    triggers:
      open_guard:
        before: gather_dice
        when: target == bearer and attack != no_attack
        effects:
          - add: {pool: dice.fortune}
  weakened:
    text: Brief. Two misfortune dice on Strength checks, and 2 less damage in melee.
    duration: 3
    ticks: {after: count_down, when: actor == bearer}
    triggers:
      weak_arm:
        before: gather_dice
        when: actor == bearer and characteristic == strength
        effects:
          - add: {pool: 2 * dice.misfortune}
      weak_blow:
        before: damage
        when: actor == bearer and attack == melee
        effects:
          - subtract: {amount: 2}
  sluggish:
    text: Brief. The turn's free manoeuvre is lost.
    duration: 3
    ticks: {after: count_down, when: actor == bearer}
    triggers:
      heavy_feet:
        before: middle_of_turn
        when: actor == bearer
        effects:
          - subtract: {bearer.free_manoeuvres: 1}
  overwhelmed:
    text: Brief. A challenge die on every check.
    duration: 3
    ticks: {after: count_down, when: actor == bearer}
    triggers:
      too_much:
        before: gather_dice
        when: actor == bearer
        effects:
          - add: {pool: dice.challenge}

  # Lingering conditions have no tokens, and last the encounter.
  inspired:
    text: Lingering. A fortune die on every check.
    triggers:
      high_spirits:
        before: gather_dice
        when: actor == bearer
        effects:
          - add: {pool: dice.fortune}

  # What manoeuvres and basic cards leave behind.
  assisted:
    text: A fortune die on the next check.
    quiet: true
    again: stack
    triggers:
      helping_hand:
        before: gather_dice
        when: actor == bearer
        effects:
          - add: {pool: dice.fortune}
          - clear: this
  guarding:
    text: >-
      Misfortune dice on attacks at the bearer, and perhaps at engaged allies, until the bearer's
      next turn. Ruling: an ally is covered while engaged with the bearer.
    quiet: true
    again: stack
    fields: {misfortune: {type: int, default: 1}, covers_allies: bool}
    triggers:
      on_guard:
        before: gather_dice
        when: >-
          attack != no_attack and (target == bearer
          or this.covers_allies and target in engaged_with(bearer) and target.side == bearer.side)
        effects:
          - add: {pool: this.misfortune * dice.misfortune}
      drop_guard:
        before: turn
        when: actor == bearer
        effects:
          - clear: this
