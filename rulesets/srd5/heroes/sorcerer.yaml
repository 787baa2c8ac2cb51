catalog:
  sorcerer:
    from: full_caster
    text: Draconic Sorcery, of a fire dragon. No armor, and scales from level 3.
    hit_die: 6
    str: 8
    dex: 14
    con: 14
    int: 10
    wis: 12
    cha: main_score(self.level)
    saves: [con, cha]
    ac: 12 + (modifier(main_score(self.level)) if self.level >= 3 else 0)
    max_hp: 2 + (7 if self.level >= 3 else 6) * self.level
    weapons: [dagger]
    spellcasting: cha
    spells:
      - fire_bolt
      - ray_of_frost
      - shocking_grasp
      - burning_hands
      - magic_missile
      - {from: shield, from_level: 2}
      - {from: sleep, from_level: 2}
      - {from: command, from_level: 3}
      - scorching_ray
      - shatter
      - {from: misty_step, from_level: 4}
      - fireball
      - counterspell
      - fear
      - fly
      - {from: haste, from_level: 6}
      - vitriolic_sphere
      - charm_monster
      - cone_of_cold
      - hold_monster
    features:
      - innate_sorcery
      - {from: font_of_magic, from_level: 2}
      - {from: quickened_spell, from_level: 2}
      - {from: heightened_spell, from_level: 2}
      - {from: sorcerous_restoration, from_level: 5}
      - {from: elemental_affinity, from_level: 6}
      - {from: careful_spell, from_level: 10}
      - {from: seeking_spell, from_level: 10}
      - {from_level: 7, left_out: [Sorcery Incarnate (level 7)]}

  innate_sorcery:
    kind: feature
    uses: 2
    actions:
      innate_sorcery:
        text: As a bonus action, let your magic loose for a minute.
        phase: turn
        when: uses_left(actor, this) > 0 and not has(actor, brimming_with_magic)
        cost: {actor.bonus_actions: 1}
        prefer: 1000 if actor.actions > 0 and any(active_foes(actor), apart(actor, it) <= 120) else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - say: "{actor} uses Innate Sorcery."
          - {apply: brimming_with_magic, to: actor}

  sorcery_points:
    {kind: feature, pool: sorcery points, uses_per_level: 1, text: The start of a feature that spends Sorcery Points.}

  font_of_magic:
    from: sorcery_points
    actions:
      create_slot:
        text: As a bonus action, turn Sorcery Points into a slot. Tactics do once they have none.
        phase: turn
        choose:
          slot:
            from: range(5) where slot_price(it) <= uses_left(actor, this) and 2 * it <= actor.level + 1
            prefer: it
        cost: {actor.bonus_actions: 1}
        prefer: 100 if all(range(5), actor.slots[it] == 0) else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this, amount: slot_price(slot)}}
          - {emit: regain_slot, with: {actor: actor, slot: slot}}
      burn_slot:
        text: Turn a slot into as many Sorcery Points as its level, for free.
        phase: turn
        when: uses_left(actor, this) < this.uses and not actor.incapacitated
        choose:
          slot: range(5) where actor.slots[it] > 0
        prefer: 0
        effects:
          - subtract: {"actor.slots[slot]": 1}
          - add: {"actor.slots_spent[slot]": 1}
          - set: {"actor.expended[this.pool]": "max(0, actor.expended[this.pool] - slot)"}
    triggers:
      made_slots_vanish:
        text: A long rest takes away any slots beyond the usual number.
        before: long_rest
        about: actor
        for: slot
        in: range(5) where bearer.slots_spent[it] < 0
        effects:
          - add: {"bearer.slots[slot]": "bearer.slots_spent[slot]"}
          - set: {"bearer.slots_spent[slot]": 0}

  sorcerous_restoration:
    kind: feature
    uses: 1
    triggers:
      sorcerous_restoration:
        text: Once a day, a short rest gives back Sorcery Points up to half your level.
        after: short_rest
        about: actor
        when: bearer.up and uses_left(bearer, this) > 0 and bearer.expended['sorcery points'] > 0
        optional: bearer
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - set:
              bearer.expended['sorcery points']: max(0, bearer.expended['sorcery points'] - bearer.level // 2)

  quickened_spell:
    from: sorcery_points
    actions:
      quickened_spell:
        text: For 2 points, cast a spell as a bonus action. You cast no other spell of level 1 or more this turn.
        phase: turn
        when: uses_left(actor, this) >= 2 and actor.bonus_actions > 0 and actor.slot_spells > 0
        choose:
          spell:
            from: actor.spells where it.casting_time == action and can_react_with(actor, it)
            prefer: best_use(actor, it)
          slot:
            from: slots_for(actor, spell)
            prefer: -it
          target:
            from: spell_targets(actor, spell)
            prefer: aim_worth(actor, spell, it)
        cost: {actor.bonus_actions: 1}
        prefer: 1.01 * spell_worth(actor, spell, target) if actor.actions > 0 and spell.level > 0 else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this, amount: 2}}
          - say: "{actor} quickens a spell."
          - {emit: spend_slot, with: {actor: actor, spell: spell, slot: slot}}
          - {emit: use_power, with: {actor: actor, spell: spell, slot: slot, target: target}}
          - set: {actor.slot_spells: 0}

  heightened_spell:
    from: sorcery_points
    left_out: [repeated saves]
    triggers:
      heightened_spell:
        text: For 2 points, one target saves against a spell with disadvantage.
        before: saving_throw
        about: source
        when: spell != none and one_metamagic(bearer, spell) and uses_left(bearer, this) >= 2
        optional: bearer
        prefer: actor.side != bearer.side and spell.level >= 2 and spell.area == single
        limit: {times: 1, per: cast}
        effects:
          - {emit: expend, with: {actor: bearer, feature: this, amount: 2}}
          - say: "{bearer} heightens the spell."
          - set: {disadvantage: true}

  careful_spell:
    from: sorcery_points
    triggers:
      careful_spell:
        text: For 1 point, a spell with a save does nothing to as many allies as your Charisma modifier.
        before: spell_effect
        when: >-
          actor == bearer and spell.test == save and one_metamagic(bearer, spell) and uses_left(bearer, this) > 0
          and any(targets, it.side == bearer.side and it != bearer)
        optional: bearer
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {emit: spare_friends, with: {actor: bearer, most: "max(1, modifier(bearer.cha))"}}

  seeking_spell:
    from: sorcery_points
    triggers:
      seeking_spell:
        text: For 1 point, roll again the d20 of a spell attack that misses.
        after: roll.to_hit
        about: by
        when: short_by(result, true) > 0 and during.attack_roll.spell != none and uses_left(bearer, this) > 0
        optional: bearer
        prefer: uses_left(bearer, this) % 2 == 1 or uses_left(bearer, this) > 6
        limit: {times: 1, per: cast}
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {roll: reroll, dice: 1d20, by: bearer, quiet: true}
          - say: "{bearer}'s spell seeks its mark, and the {result} is rolled again."
          - set: {result: reroll}

  elemental_affinity:
    from: empowering_feature
    triggers:
      empower_spells: {in: bearer.spells where it.damage_type == fire and it.average > 0}
      elemental_affinity:
        text: You resist fire, and your fire spells are empowered.
        after: join_fight
        about: actor
        effects: [add: {bearer.resistances: fire}]

tables:
  slot_price: {text: The Sorcery Points that make a slot., rows: {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}}

formulas:
  one_metamagic:
    text: Whether a sorcerer is casting this spell, and has not quickened it.
    of: {c: combatant, spell: spell}
    value: not spell.innate and during.cast != none and during.cast.spell == spell and during.quickened_spell == none

conditions:
  brimming_with_magic:
    text: Using Innate Sorcery.
    quiet: true
    duration: 10
    ticks: {before: turn, about: actor}
    modifiers:
      harder_to_resist:
        text: Its spell save DC is 1 higher.
        field: combatant.spell_dc
        set: 1 + (base(self.spell_dc) if base(self.spell_dc) > 0 else 8 + modifier(self[self.spellcasting]) + self.proficiency)
    triggers:
      surer_aim:
        text: Its spell attacks have advantage.
        before: attack_roll
        about: actor
        when: spell != none
        effects: [set: {advantage: true}]
