catalog:
  fighter:
    from: adventurer
    text: Champion, with the Defense style. A shield and scale mail, or splint armor from level 6.
    hit_die: 10
    str: 20 if self.level >= 6 else main_score(self.level)
    dex: 12
    con: 16 if self.level >= 8 else 14
    int: 8
    wis: 13
    cha: 10
    saves: [str, con]
    skills: {athletics: "trained(self, str, 1)", perception: "trained(self, wis, 1)"}
    ac: 20 if self.level >= 6 else 18
    max_hp: 4 + (9 if self.level >= 8 else 8) * self.level
    attacks: 2 if self.level >= 5 else 1
    critical_on: 19 if self.level >= 3 else 20
    weapons: [longsword, javelin]
    features:
      - second_wind
      - weapon_mastery
      - action_surge
      - {from: tactical_mind, from_level: 2}
      - {from: remarkable_athlete, from_level: 3}
      - {from: tactical_shift, from_level: 5}
      - {from: archery, from_level: 7}
      - {from: indomitable, from_level: 9}
      - {from: heroic_warrior, from_level: 10}
      - {from_level: 3, left_out: [the free move after a critical hit (level 3)]}
      - {from_level: 9, left_out: [Tactical Master (level 9)]}

  second_wind:
    kind: feature
    uses: 2
    more_uses_at: [4, 10]
    one_back_on_short_rest: true
    actions:
      second_wind:
        text: As a bonus action, regain 1d10 hit points plus your level.
        phase: turn
        when: actor.hp < actor.max_hp and uses_left(actor, this) > 0
        cost: {actor.bonus_actions: 1}
        prefer: healing_worth(actor, 5.5 + actor.level)
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - {roll: second_wind, dice: 1d10 + actor.level, by: actor, quiet: true}
          - say: "{actor} uses Second Wind (1d10+{actor.level} = {second_wind})."
          - {emit: heal, with: {target: actor, source: actor, amount: second_wind}}

  action_surge:
    kind: feature
    from_level: 2
    uses: 1
    rest: short
    actions:
      action_surge:
        text: "Take a second action, though not to cast a spell. Ruling: it follows the first."
        phase: turn
        when: actor.actions + actor.attacks_left == 0 and not actor.incapacitated and uses_left(actor, this) > 0
        prefer: 0.9 if best_attack(actor) * actor.attacks >= 0.6 * actor.threat or engaged(actor) else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - say: "{actor} uses Action Surge."
          - add: {actor.actions: 1}
          - {apply: surging, to: actor}

  tactical_mind:
    kind: feature
    pool: second wind
    uses: 2
    more_uses_at: [4, 10]
    triggers:
      tactical_mind:
        text: Add 1d10 to a check that fails. It spends a Second Wind only if the check then succeeds.
        after: roll.check
        when: >-
          by == bearer and uses_left(bearer, this) > 0 and during.ability_check != none
          and result + during.ability_check.bonus < during.ability_check.dc
        optional: bearer
        prefer: has(bearer, restrained)
        effects:
          - {roll: tactical_mind, dice: 1d10, by: bearer}
          - add: {during.ability_check.bonus: tactical_mind}
          - if: result + during.ability_check.bonus >= during.ability_check.dc
            then: [{emit: expend, with: {actor: bearer, feature: this}}]

  remarkable_athlete:
    kind: feature
    triggers:
      quick_off_the_mark:
        text: "Initiative rolls have advantage. Ruling: with `initiative_scores` there is no roll, and it adds nothing."
        before: initiative_roll
        about: actor
        when: not options.initiative_scores
        effects: [set: {advantage: true}]
      athletic:
        text: So have Athletics checks.
        before: ability_check
        about: actor
        when: skill == athletics
        effects: [set: {advantage: true}]

  tactical_shift:
    kind: feature
    triggers:
      tactical_shift:
        text: With Second Wind, you may move half your speed without provoking, towards the nearest foe or away from it.
        after: second_wind
        about: actor
        optional: bearer
        prefer: out_of_reach(bearer)
        effects:
          - {choose: shift, by: bearer, from: [closer, away]}
          - {emit: advance, with: {actor: bearer, feet: bearer.speed // 2, away: shift == away, provokes: false}}

  indomitable:
    kind: feature
    uses: 1
    triggers:
      indomitable:
        text: Roll a failed save again, adding your level.
        after: roll.save
        about: by
        when: uses_left(bearer, this) > 0 and short_by(result, false) > 0
        optional: bearer
        prefer: bearer.bloodied or any(during.saving_throw.against, condition_share(it) >= 0.4)
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {roll: reroll, dice: rolled, by: bearer, quiet: true}
          - say: "{bearer} is indomitable, and rolls the {result} again."
          - set: {result: reroll}
          - add: {during.saving_throw.bonus: bearer.level}

  heroic_warrior:
    kind: feature
    triggers:
      heroic_warrior:
        text: You have Heroic Inspiration as each of your turns starts.
        after: start_of_turn
        about: actor
        effects: [{apply: heroically_inspired, to: bearer}]

conditions:
  surging:
    text: Has an action that is not for casting.
    quiet: true
    forbids: [cast, ready_spell]
    duration: 1
    ticks: [{after: turn}, {after: count_attack, about: actor}]

  heroically_inspired:
    text: "Has Heroic Inspiration. Ruling: it is spent on the d20 of an attack or a save that fails."
    quiet: true
    triggers:
      heroic_attack:
        text: Roll the attack again.
        after: roll.to_hit
        about: by
        when: short_by(result, true) > 0
        optional: bearer
        effects: &roll_again
          - {roll: reroll, dice: 1d20, by: bearer, quiet: true}
          - say: "{bearer} spends Heroic Inspiration to roll the {result} again."
          - set: {result: reroll}
          - clear: this
      heroic_save:
        text: Roll the save again.
        after: roll.save
        priority: 1
        about: by
        when: short_by(result, false) > 0
        optional: bearer
        effects: *roll_again
