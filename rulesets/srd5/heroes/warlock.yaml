catalog:
  warlock:
    from: adventurer
    text: Fiend Patron. Leather armor, and studded leather from level 6.
    hit_die: 8
    str: 8
    dex: 14
    con: 14
    int: 10
    wis: 12
    cha: main_score(self.level)
    saves: [wis, cha]
    ac: 14 if self.level >= 6 else 13
    max_hp: 3 + 7 * self.level
    weapons: [dagger]
    spellcasting: cha
    slots:
      1: pact_slots(self, 1)
      2: pact_slots(self, 2)
      3: pact_slots(self, 3)
      4: pact_slots(self, 4)
      5: pact_slots(self, 5)
    spells:
      - eldritch_blast
      - chill_touch
      - hex
      - hellish_rebuke
      - {from: burning_hands, from_level: 3}
      - {from: command, from_level: 3}
      - scorching_ray
      - hold_person
      - {from: false_life, from_level: 5, at_will: true, dice: 12} # Fiendish Vigor
      - fireball
      - hypnotic_pattern
      - {from: counterspell, from_level: 6}
      - blight
      - fire_shield
      - wall_of_fire
      - hold_monster
      - insect_plague
    features:
      - pact_magic
      - eldritch_mind
      - {from: agonizing_blast, from_level: 2}
      - {from: repelling_blast, from_level: 2}
      - {from: dark_ones_blessing, from_level: 3}
      - {from: dark_ones_own_luck, from_level: 6}
      - {from: fiendish_resilience, from_level: 10}
      - {from_level: 2, left_out: [Magical Cunning (level 2)]}

  pact_magic:
    kind: feature
    triggers:
      pact_slots_return:
        text: A short rest gives back all slots.
        after: short_rest
        about: actor
        when: bearer.up
        for: slot
        in: range(5)
        effects:
          - {repeat: "bearer.slots_spent[slot]", do: [{emit: regain_slot, with: {actor: bearer, slot: slot}}]}

  eldritch_mind:
    kind: feature
    triggers:
      eldritch_mind:
        text: Saves to keep concentrating have advantage.
        before: saving_throw
        about: actor
        when: concentration
        effects: [set: {advantage: true}]

  agonizing_blast:
    kind: feature
    triggers:
      agonizing_blast:
        text: Each beam of eldritch blast adds your Charisma modifier.
        after: join_fight
        about: actor
        for: blast
        in: bearer.spells where it is eldritch_blast
        effects: [set: {blast.adds_modifier: true}]

  repelling_blast:
    kind: feature
    triggers:
      repelling_blast:
        text: A beam that hits may push a large or smaller creature 10 feet. Tactics leave it beside an ally.
        after: hit
        about: actor
        when: spell is eldritch_blast and target.up and bulk(target) <= size_number(large)
        optional: bearer
        prefer: not ally_beside(bearer, target) and not has(target, grappled)
        effects: [{emit: push, with: {actor: bearer, target: target, feet: 10}}]

  dark_ones_blessing:
    kind: feature
    name: dark one's blessing
    triggers:
      dark_ones_blessing:
        text: When you fell a foe, or one falls within 10 feet, gain your level plus your Charisma modifier in temporary hit points.
        after: drop
        when: >-
          target.side != bearer.side and bearer.up and during.damage != none
          and (during.damage.source == bearer or apart(bearer, target) <= 10)
        effects: [{emit: gain_temp_hp, with: {target: bearer, amount: "max(1, bearer.level + modifier(bearer.cha))"}}]

  dark_ones_own_luck:
    kind: feature
    name: dark one's own luck
    uses_by: [cha]
    left_out: [its use on checks]
    triggers:
      dark_ones_own_luck:
        text: Add 1d10 to a save, having seen the roll.
        after: roll.save
        about: by
        when: uses_left(bearer, this) > 0 and short_by(result, false) > 0
        optional: bearer
        prefer: short_by(result, false) <= 7
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {roll: luck, dice: 1d10, by: bearer}
          - add: {during.saving_throw.bonus: luck}

  fiendish_resilience:
    kind: feature
    triggers:
      fiendish_resilience:
        text: "You resist one type of damage other than force. Ruling: it is chosen as the fight begins."
        after: join_fight
        about: actor
        effects:
          - choose: resilience
            by: bearer
            from: all_but_force()
            prefer: sum(active_foes(bearer) as foe, foe.threat if foe.melee_weapon.damage_type == it else 0)
          - add: {bearer.resistances: resilience}

formulas:
  all_but_force:
    text: The types of damage that a fiend can ward off.
    type: list of damage_type
    value: "[bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]"
  pact_slots:
    text: A warlock has two slots, or one at level 1, and they are all of its highest level.
    of: {c: combatant, slot: int}
    value: min(2, c.level) if slot == min(5, (c.level + 1) // 2) else 0
