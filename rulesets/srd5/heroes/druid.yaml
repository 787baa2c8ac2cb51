catalog:
  druid:
    from: full_caster
    text: Circle of the Land, in arid land. A shield and leather armor, or studded leather from level 6.
    hit_die: 8
    str: 8
    dex: 14
    con: 14
    int: 12
    wis: main_score(self.level)
    cha: 10
    saves: [int, wis]
    skills: {medicine: "trained(self, wis, 1)", perception: "trained(self, wis, 1)"}
    ac: 16 if self.level >= 6 else 15
    max_hp: 3 + 7 * self.level
    weapons: [sickle]
    spellcasting: wis
    spells:
      - produce_flame
      - starry_wisp
      - cure_wounds
      - entangle
      - healing_word
      - thunderwave
      - {from: faerie_fire, from_level: 2}
      - moonbeam
      - {from: lesser_restoration, from_level: 4}
      - call_lightning
      - revivify
      - conjure_woodland_beings
      - ice_storm
      - cone_of_cold
      - mass_cure_wounds
      # The circle's spells. Natural Recovery casts one a day without a slot.
      - {from: fire_bolt, from_level: 3}
      - {from: burning_hands, from_level: 3}
      - blur
      - {from: fireball, from_level: 6, uses: 1, pool: circle spell}
      - fireball
      - blight
    powers:
      - {from: lands_aid, from_level: 3, to_level: 9}
      - {from: lands_aid, from_level: 10, dice: 3d6}
    features:
      - {from: wild_shape, from_level: 2, to_level: 3, form: wolf_form}
      - {from: wild_shape, from_level: 4, to_level: 7, form: black_bear_form}
      - {from: wild_shape, from_level: 8, form: brown_bear_form}
      - {from: natural_recovery, from_level: 6}
      - {from: potent_spellcasting, from_level: 7}
      - {from: natures_ward, from_level: 10}
      - {from_level: 2, left_out: [Wild Companion (level 2)]}
      - {from_level: 5, left_out: [Wild Resurgence (level 5)]}

  wild_shape:
    kind: feature
    pool: wild shape
    uses: 2
    more_uses_at: [6]
    one_back_on_short_rest: true
    form: wolf_form
    left_out: [the other forms, the beast's traits]
    actions:
      wild_shape:
        text: >-
          As a bonus action, take the `form`, and as many temporary hit points as your level. Tactics do so in melee,
          once the slots are gone and if the beast hits harder.
        phase: turn
        when: uses_left(actor, this) > 0 and not has(actor, beast_shaped) and this.form != none
        cost: {actor.bonus_actions: 1}
        prefer: >-
          100 if engaged(actor) and all(range(5), actor.slots[it] == 0)
          and sum(this.form.weapons, it.worth) * this.form.attacks / count(this.form.weapons) > actor.threat else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - say: "{actor} takes the {this.form}."
          - {apply: beast_shaped, to: actor, with: {form: this.form}}
          - {emit: gain_temp_hp, with: {target: actor, amount: actor.level}}

  wolf_form:
    {kind: beast_form, ac: 12, speed: 40, str: 14, dex: 15, con: 12,
     weapons: [{from: bite, to_hit: 4, damage: 1d6 + 2, damage_type: piercing,
                riders: [{inflicts: [prone], max_size: medium}]}]}
  black_bear_form:
    {kind: beast_form, ac: 11, speed: 30, str: 15, dex: 12, con: 14, attacks: 2,
     weapons: [{from: rend, to_hit: 4, damage: 1d6 + 2, damage_type: slashing}]}
  brown_bear_form:
    {kind: beast_form, size: large, ac: 11, speed: 40, str: 17, dex: 12, con: 15, attacks: 2, multiattack: [[bite, claw]],
     weapons: [{from: bite, to_hit: 5, damage: 1d8 + 3, damage_type: piercing},
               {from: claw, to_hit: 5, damage: 1d4 + 3, damage_type: slashing,
                riders: [{inflicts: [prone], max_size: large}]}]}

  lands_aid:
    from: power
    name: land's aid
    magical: true
    pool: wild shape
    uses: 2
    more_uses_at: [6]
    one_back_on_short_rest: true
    area: sphere
    radius: 10
    range: 60
    spares_allies: true
    test: save
    save: con
    half_on_save: true
    dice: 2d6
    damage_type: necrotic
    triggers:
      flowers_heal:
        text: One ally in the area regains as many dice.
        after: spell_effect
        when: spell == this
        effects:
          - choose: patient
            by: actor
            from: allies(actor) where it.hp < it.max_hp and gap(it, origin) <= this.radius
            prefer: -it.hp
          - if: patient != none
            then:
              - {roll: spell_roll, dice: this.dice, by: actor, quiet: true}
              - {emit: heal, with: {target: patient, source: actor, amount: spell_roll}}

  natural_recovery: {from: slot_recovery}

  natures_ward:
    kind: feature
    name: nature's ward
    triggers:
      natures_ward:
        text: You cannot be poisoned, and in arid land you resist fire.
        after: join_fight
        about: actor
        effects: [add: {bearer.condition_immunities: poisoned, bearer.resistances: fire}]

kinds:
  beast_form:
    size: {type: size, default: medium}
    ac: int
    speed: int
    str: int
    dex: int
    con: int
    attacks: {type: int, default: 1}
    multiattack: list of list of text
    weapons: list of weapon
  feature:
    form: {type: beast_form, text: What Wild Shape turns into.}

conditions:
  beast_shaped:
    text: In Wild Shape. It has the beast's body and its own mind and hit points, and casts no spells.
    quiet: true
    forbids: [cast, ready_spell]
    fields: {form: beast_form}
    modifiers:
      beast_size: {text: The beast's size., field: combatant.size, set: this.form.size}
      beast_ac: {text: Its AC., field: combatant.ac, set: this.form.ac}
      beast_speed: {text: Its speed., field: combatant.speed, set: this.form.speed}
      beast_str: {text: Its Strength., field: combatant.str, set: this.form.str}
      beast_dex: {text: Its Dexterity., field: combatant.dex, set: this.form.dex}
      beast_con: {text: Its Constitution., field: combatant.con, set: this.form.con}
      beast_weapons: {text: Its attacks., field: combatant.weapons, set: this.form.weapons}
      beast_attacks: {text: As many as it makes., field: combatant.attacks, set: this.form.attacks}
      beast_multiattack: {text: In its mix., field: combatant.multiattack, set: this.form.multiattack}
    triggers:
      shape_slips:
        text: It ends when the druid is incapacitated.
        after: let_go
        about: actor
        effects: [clear: this]
    actions:
      leave_shape:
        text: Change back as a bonus action.
        phase: turn
        cost: {actor.bonus_actions: 1}
        prefer: 0
        effects: [say: "{actor} changes back.", clear: this]
