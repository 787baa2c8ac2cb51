# Uses a day, recharging, rests, and what lasts from fight to fight.

kinds:
  spell: &limited
    recharge: {type: int, text: "Once used, it comes back on a d6 of at least this; at 7, only after a rest."}
    spent: {type: bool, text: True while it waits to recharge.}
    uses: {type: int, default: 1 if self.recharge == 7 else 0, text: How often between rests; 0 for no limit.}
    rest: {type: {one_of: [long, short]}, text: The rest that gives its uses back.}
    pool: {type: text, text: Those of one pool share their uses and their recharge.}
    counted_as: {value: "self.name if self.pool == '' else self.pool"}
  weapon: *limited
  feature: *limited
  combatant:
    expended: {type: map of text to int, text: "The uses that it has spent, by name or pool."}
    limited_uses:
      text: Each feature, power and spell that has `uses` left, with their number.
      value: >-
        each(self.features where uses_left(self, it) > 0 and self.level >= it.from_level and self.level <= it.to_level,
        text(it, ' ×', uses_left(self, it)))
        + each((self.powers + self.spells) where it.uses > 0 and available(self, it) and has_grown_into(self, it),
        text(it, ' ×', it.uses - self.expended[it.counted_as]))
    slots_spent: map of int to int
    hit_dice_spent: int
    exhaustion_level:
      type: int
      min: 0
      text: The levels of exhaustion that it brings to a fight. During one, `apply` the condition instead.
  encounter:
    rested: {type: {one_of: [not_at_all, short, long]}, text: The rest that everyone has had since the last fight.}

formulas:
  available:
    text: Whether a spell or power has recharged, and has a use left.
    of: {c: combatant, spell: spell}
    value: not spell.spent and (spell.uses == 0 or c.expended[spell.counted_as] < spell.uses)
  ready_weapon:
    text: The same, for a weapon.
    of: {c: combatant, weapon: weapon}
    value: not weapon.spent and (weapon.uses == 0 or c.expended[weapon.counted_as] < weapon.uses)
  uses_left:
    text: How many uses of a feature are left.
    of: {c: combatant, feature: feature}
    value: 0 if feature.spent else max(0, feature.uses - c.expended[feature.counted_as])

events:
  expend:
    text: A creature spends a use of a spell, a weapon or a feature, and it starts to recharge if it must.
    fields: {actor: combatant, spell: spell, weapon: weapon, feature: feature, amount: {type: int, default: 1}}
    effects:
      - let:
          name: spell.counted_as if spell != none else weapon.counted_as if weapon != none else feature.counted_as
          least: spell.recharge if spell != none else weapon.recharge if weapon != none else feature.recharge
      - if: least in range(6)
        then:
          - {emit: set_spent, with: {actor: actor, name: name, spent: true}}
          - if: not any(doses(actor, recharging), it.waiting == name)
            then: [{apply: recharging, to: actor, with: {waiting: name, least: least}}]
        else: [add: {"actor.expended[name]": amount}]

  set_spent:
    text: Mark all that a creature has of one name or pool.
    fields: {actor: combatant, name: text, spent: bool}
    effects:
      - {for: thing, in: (actor.spells + actor.powers) where it.counted_as == name, do: [set: {thing.spent: spent}]}
      - {for: thing, in: actor.weapons where it.counted_as == name, do: [set: {thing.spent: spent}]}
      - {for: thing, in: actor.features where it.counted_as == name, do: [set: {thing.spent: spent}]}

  short_rest:
    text: >-
      A creature with at least 1 hit point rests for an hour. What recharges does, and so do the uses that a short rest
      gives back. It may spend hit dice, one for each level, adding its Constitution modifier to each.
    fields: {actor: combatant}
    effects:
      - if: actor.up
        then:
          - say: "{actor} takes a short rest."
          - &recharge_all
            for: wait
            in: doses(actor, recharging)
            do: [{emit: set_spent, with: {actor: actor, name: wait.waiting}}, clear: wait]
          - for: name
            in: >-
              each((actor.spells + actor.powers) where it.rest == short or it.recharge == 7, it.counted_as)
              + each(actor.weapons where it.rest == short or it.recharge == 7, it.counted_as)
              + each(actor.features where it.rest == short or it.recharge == 7, it.counted_as)
            do: [set: {"actor.expended[name]": 0}]
          - let: {resting: true}
          - while: resting and actor.hit_dice_spent < actor.level and actor.hp < actor.max_hp
            do:
              - choose: spend_hit_die
                by: actor
                from: bool
                prefer: it == (actor.max_hp - actor.hp > actor.hit_die / 2)
              - set: {resting: spend_hit_die}
              - if: resting
                then:
                  - {roll: hit_die, dice: 1d(actor.hit_die) + modifier(actor.con), by: actor, quiet: true}
                  - add: {actor.hit_dice_spent: 1}
                  - {emit: heal, with: {target: actor, amount: "max(1, hit_die)"}}

  long_rest:
    text: >-
      A creature rests for the night. It gets back all hit points, hit dice, slots and uses, and what was drained; and
      loses its temporary hit points and one level of exhaustion. Ruling: one who is stable has woken in time for it.
    fields: {actor: combatant, no_uses: map of text to int, no_slots: map of int to int}
    effects:
      - if: actor.up or actor.stable
        then:
          - say: "{actor} takes a long rest."
          - *recharge_all
          - for: slot
            in: range(9) where actor.slots_spent[it] > 0
            do: [add: {"actor.slots[slot]": "actor.slots_spent[slot]"}]
          - set:
              {actor.expended: no_uses, actor.slots_spent: no_slots, actor.hit_dice_spent: 0, actor.max_hp_lost: 0,
               actor.str_lost: 0, actor.temp_hp: 0}
          - {emit: heal, with: {target: actor, amount: actor.max_hp - actor.hp}}
          - if: has(actor, exhaustion)
            then: [clear: "last(doses(actor, exhaustion))"]

conditions:
  recharging:
    text: Waiting for a power to come back.
    quiet: true
    again: stack
    fields: {waiting: text, least: int}
    triggers:
      roll_to_recharge:
        text: It rolls a d6 as each of its turns starts.
        after: start_of_turn
        about: actor
        effects:
          - {roll: recharge, dice: 1d6, by: bearer, quiet: true}
          - say: >-
              {bearer}'s {this.waiting} {'does not recharge' if recharge < this.least else 'recharges'} ({recharge} on a
              d6).
          - if: recharge >= this.least
            then: [{emit: set_spent, with: {actor: bearer, name: this.waiting}}, clear: this]
