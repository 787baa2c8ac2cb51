catalog:
  monk:
    from: adventurer
    text: Warrior of the Open Hand. No armor, and a quarterstaff in both hands.
    hit_die: 8
    str: 10
    dex: main_score(self.level)
    con: 13
    int: 10
    wis: 16
    cha: 8
    saves: [str, dex]
    skills: {acrobatics: "trained(self, dex, 1)", stealth: "trained(self, dex, 1)"}
    ac: 13 + modifier(main_score(self.level))
    max_hp: 3 + 6 * self.level
    speed: 30 + unarmored_movement(self.level)
    attacks: 2 if self.level >= 5 else 1
    evasion: self.level >= 7
    weapons: [{from: quarterstaff, damage: 1d8}, unarmed_strike, dart]
    features:
      - martial_arts
      - {from: flurry_of_blows, from_level: 2}
      - {from: patient_defense, from_level: 2}
      - {from: step_of_the_wind, from_level: 2}
      - {from: uncanny_metabolism, from_level: 2}
      - {from: deflect_attacks, from_level: 3}
      - {from: open_hand_technique, from_level: 3}
      - {from: stunning_strike, from_level: 5}
      - {from: empowered_strikes, from_level: 6}
      - {from: wholeness_of_body, from_level: 6}
      - {from: self_restoration, from_level: 10}
      - {from_level: 4, left_out: [Slow Fall (level 4)]}

  martial_arts:
    kind: feature
    left_out: [Dexterity for grapples and shoves]
    triggers:
      monk_weapons:
        text: >-
          Monk weapons may use Dexterity, and the Martial Arts die. Ruling: they are the melee weapons that are not
          heavy and do not need two hands.
        after: join_fight
        about: actor
        effects:
          - for: weapon
            in: (bearer.weapons + [bearer.unarmed]) where it.melee and not (it.heavy or it.two_handed or it.printed)
            do:
              - set: {weapon.finesse: true}
              - if: mean(weapon.damage) < mean(martial_die(bearer.level))
                then:
                  - add: {weapon.worth: mean(martial_die(bearer.level)) - mean(weapon.damage)}
                  - set: {weapon.damage: martial_die(bearer.level)}
          - set: {bearer.threat: 1.5 * damage_a_round(bearer)}
    actions:
      bonus_strike:
        text: Make an unarmed strike as a bonus action.
        phase: turn
        choose:
          target:
            from: weapon_targets(actor, actor.unarmed)
            prefer: attack_worth(actor, actor.unarmed, it)
        cost: {actor.bonus_actions: 1}
        prefer: attack_worth(actor, actor.unarmed, target) / 3
        effects: [{emit: strike, with: {actor: actor, weapon: actor.unarmed, target: target}}]

  monks_focus:
    {kind: feature, pool: focus points, uses_per_level: 1, rest: short, text: The start of a feature that spends Focus Points.}

  flurry_of_blows:
    from: monks_focus
    actions:
      flurry_of_blows:
        text: Spend a Focus Point to make two unarmed strikes as a bonus action, or three from level 10.
        phase: turn
        when: uses_left(actor, this) > 0 and any(weapon_targets(actor, actor.unarmed))
        cost: {actor.bonus_actions: 1}
        prefer: best_with(actor, actor.unarmed) * 2 / 3
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - say: "{actor} uses Flurry of Blows."
          - repeat: 3 if actor.level >= 10 else 2
            do:
              - if: not actor.incapacitated and any(weapon_targets(actor, actor.unarmed), it.fighting)
                then: [{emit: strike, with: {actor: actor, weapon: actor.unarmed}}]

  patient_defense:
    from: monks_focus
    actions:
      patient_defense:
        text: >-
          Disengage as a bonus action. For a Focus Point, Dodge too, and from level 10 gain two Martial Arts dice of
          temporary hit points.
        phase: turn
        choose:
          focus: {from: "[false, true] if uses_left(actor, this) > 0 else [false]", prefer: it}
        cost: {actor.bonus_actions: 1}
        prefer: >-
          0.1 * sum(active_foes(actor) where apart(actor, it) <= it.melee_reach, it.threat)
          if focus and actor.bloodied else 0
        effects:
          - {emit: disengage, with: {actor: actor}}
          - if: focus
            then:
              - {emit: expend, with: {actor: actor, feature: this}}
              - {emit: dodge, with: {actor: actor}}
              - if: actor.level >= 10
                then:
                  - {roll: martial_arts, dice: "more_dice(martial_die(actor.level), 2)", by: actor, quiet: true}
                  - {emit: gain_temp_hp, with: {target: actor, amount: martial_arts}}

  step_of_the_wind:
    from: monks_focus
    actions:
      step_of_the_wind:
        text: Dash as a bonus action. For a Focus Point, Disengage too.
        phase: turn
        choose:
          focus: {from: "[false, true] if uses_left(actor, this) > 0 else [false]", prefer: not it}
        cost: {actor.bonus_actions: 1}
        prefer: bonus_dash_worth(actor)
        effects:
          - {emit: dash, with: {actor: actor}}
          - if: focus
            then: [{emit: expend, with: {actor: actor, feature: this}}, {emit: disengage, with: {actor: actor}}]

  uncanny_metabolism:
    kind: feature
    uses: 1
    triggers:
      uncanny_metabolism:
        text: Once a day, as you roll Initiative, regain all Focus Points, and your level plus a Martial Arts die in hit points.
        after: initiative_roll
        when: >-
          actor == bearer and bearer.up and uses_left(bearer, this) > 0
          and (bearer.hp < bearer.max_hp or bearer.expended['focus points'] > 0)
        optional: bearer
        prefer: bearer.bloodied or 2 * bearer.expended['focus points'] >= bearer.level
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - set: {"bearer.expended['focus points']": 0}
          - {roll: martial_arts, dice: martial_die(bearer.level), by: bearer, quiet: true}
          - say: "{bearer} uses Uncanny Metabolism."
          - {emit: heal, with: {target: bearer, source: bearer, amount: martial_arts + bearer.level}}

  deflect_attacks:
    from: monks_focus
    triggers:
      deflect_attacks:
        text: >-
          Spend your reaction to take 1d10, your Dexterity modifier and your level from a hit that bludgeons, pierces
          or slashes.
        before: damage
        when: >-
          target == bearer and attack and not bearer.incapacitated
          and any(types, it in [bludgeoning, piercing, slashing])
        optional: bearer
        cost: {bearer.reactions: 1}
        effects:
          - {roll: deflection, dice: 1d10 + modifier(bearer.dex) + bearer.level, by: bearer, quiet: true}
          - say: "{bearer} deflects up to {deflection} of the damage."
          - add: {reduced: deflection}
      redirect_attack:
        text: >-
          If that leaves nothing, a Focus Point turns it on a foe within 5 feet, or 60 if it was a ranged attack. That
          one makes a Dexterity save, or takes two Martial Arts dice plus your Dexterity modifier.
        after: damage
        when: >-
          target == bearer and attack and reduced > 0 and amount == 0 and uses_left(bearer, this) > 0
          and any(redirect_targets(bearer))
        optional: bearer
        prefer: uses_left(bearer, this) > 2
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {choose: redirected_at, by: bearer, from: redirect_targets(bearer), prefer: -it.hp}
          - say: "{bearer} turns the blow on {redirected_at}."
          - emit: saving_throw
            with: {actor: redirected_at, ability: dex, dc: focus_dc(bearer), source: bearer}
            as: attempt
          - if: not attempt.success
            then:
              - {roll: martial_arts, dice: "more_dice(martial_die(bearer.level), 2)", by: bearer, quiet: true}
              - emit: damage
                with:
                  {target: redirected_at, source: bearer, amount: martial_arts + modifier(bearer.dex), damage_type: damage_type}

  open_hand_technique:
    kind: feature
    triggers:
      open_hand_technique:
        text: >-
          A hit in a Flurry of Blows may topple the target (Dexterity save), push it 15 feet (Strength save), or stop
          its opportunity attacks until its next turn.
        after: hit
        about: actor
        when: during.flurry_of_blows != none and target.up
        optional: bearer
        prefer: not has(target, prone) and prone not in target.condition_immunities
        effects:
          - {choose: technique, by: bearer, from: [topple, push, addle]}
          - if: technique == addle
            then: [{emit: inflict, with: {target: target, condition: addled, source: bearer, until: start_of_target_turn}}]
            else:
              - emit: saving_throw
                with: {actor: target, ability: dex if technique == topple else str, dc: focus_dc(bearer), source: bearer}
                as: attempt
              - if: not attempt.success and technique == topple
                then: [{apply: prone, to: target, source: bearer}]
              - if: not attempt.success and technique == push
                then: [{emit: push, with: {actor: bearer, target: target, feet: 15}}]

  stunning_strike:
    from: monks_focus
    triggers:
      stunning_strike:
        text: >-
          Once a turn, spend a Focus Point on a hit with a monk weapon. Until your next turn the target is stunned, or
          if it makes a Constitution save, staggered.
        after: hit
        about: actor
        when: weapon != none and weapon.melee and weapon.finesse and target.up and uses_left(bearer, this) > 0
        optional: bearer
        prefer: fail_chance(target, con, focus_dc(bearer)) * condition_worth(target, stunned) >= 3 and target.hp > bearer.threat / 2
        limit: {times: 1, per: turn}
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - say: A stunning strike!
          - emit: saving_throw
            with: {actor: target, ability: con, dc: focus_dc(bearer), source: bearer, against: [stunned]}
            as: attempt
          - emit: inflict
            with: {target: target, condition: staggered if attempt.success else stunned, source: bearer, until: start_of_source_turn}
          - if: attempt.success
            then: [{emit: inflict, with: {target: target, condition: off_balance, source: bearer, until: start_of_source_turn}}]

  empowered_strikes:
    kind: feature
    triggers:
      empowered_strikes:
        text: "Unarmed strikes may deal force damage. Ruling: they do when more of it would get through."
        before: hit
        about: actor
        when: weapon is unarmed_strike and share_taken(target, force) > share_taken(target, damage_type)
        effects: [set: {damage_type: force}]

  wholeness_of_body:
    kind: feature
    uses_by: [wis]
    actions:
      wholeness_of_body:
        text: As a bonus action, regain a Martial Arts die plus your Wisdom modifier.
        phase: turn
        when: actor.hp < actor.max_hp and uses_left(actor, this) > 0
        cost: {actor.bonus_actions: 1}
        prefer: healing_worth(actor, mean(martial_die(actor.level)) + modifier(actor.wis)) / 3
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - {roll: martial_arts, dice: martial_die(actor.level), by: actor, quiet: true}
          - {emit: heal, with: {target: actor, source: actor, amount: "max(1, martial_arts + modifier(actor.wis))"}}

  self_restoration:
    kind: feature
    triggers:
      self_restoration:
        text: As your turn ends, stop being charmed, or else frightened, or else poisoned.
        after: end_of_turn
        about: actor
        when: any([charmed, frightened, poisoned], has(bearer, it))
        effects: [{clear: "first([charmed, frightened, poisoned], has(bearer, it))", from: bearer}]

tables:
  martial_die: {text: The Martial Arts die., type: dice, rows: {4 or less: 1d6, 5+: 1d8}}
  unarmored_movement: {text: A monk's extra speed., rows: {1 or less: 0, 2-5: 10, 6-9: 15, 10+: 20}}

formulas:
  focus_dc:
    text: The DC of a monk's features.
    of: {c: combatant}
    value: 8 + modifier(c.wis) + c.proficiency
  redirect_targets:
    text: Those that a deflected attack may be turned on.
    of: {c: combatant}
    value: >-
      targets(c) where it.up and sees(c, it) and exposed(c, it)
      and apart(c, it) <= (60 if during.attack_roll != none and during.attack_roll.ranged else 5)

conditions:
  staggered:
    text: It withstood a stunning strike.
    modifiers:
      winded: {text: Half speed., field: combatant.speed, multiply: 0.5}
  off_balance:
    text: Likewise, until it is next attacked.
    quiet: true
    triggers:
      wide_open:
        text: The next attack on it has advantage.
        before: attack_roll
        about: target
        effects: [set: {advantage: true}, clear: this]
