catalog:
  rogue:
    from: adventurer
    text: Thief. Leather armor, and studded leather from level 6.
    hit_die: 8
    str: 8
    dex: main_score(self.level)
    con: 16 if self.level >= 10 else 14
    int: 13
    wis: 12
    cha: 10
    saves: [dex, int]
    skills: {stealth: "trained(self, dex, 2)", acrobatics: "trained(self, dex, 1)", perception: "trained(self, wis, 2)"}
    ac: (12 if self.level >= 6 else 11) + modifier(main_score(self.level))
    max_hp: 3 + (8 if self.level >= 10 else 7) * self.level
    climb_speed: 30 if self.level >= 3 else 0
    evasion: self.level >= 7
    weapons: [shortsword, shortbow, dagger]
    features:
      - sneak_attack
      - weapon_mastery
      - cunning_action
      - {from: steady_aim, from_level: 3}
      - {from: cunning_strike, from_level: 5}
      - {from: uncanny_dodge, from_level: 5}
      - {from: reliable_talent, from_level: 7}
      - {from_level: 3, left_out: [Fast Hands (level 3)]}
      - {from_level: 9, left_out: [Supreme Sneak (level 9)]}

  sneak_attack:
    kind: feature
    triggers:
      known_for_sneaking:
        text: Tactics count on it, both the rogue's and its foes'.
        after: join_fight
        about: actor
        effects: [add: {bearer.flank_worth: 2.5 * sneak_dice(bearer), bearer.threat: 2 * sneak_dice(bearer)}]
      sneak_attack:
        text: >-
          Once a turn, a hit with a finesse or ranged weapon deals 1d6 more for every two levels, rounded up.
          It takes advantage, or else an ally beside the target and no disadvantage.
        before: hit
        when: >-
          actor == bearer and weapon != none and (weapon.finesse or not weapon.melee) and (during.attack_roll.advantage
          or (ally_beside(actor, target) and not during.attack_roll.disadvantage))
        limit: {times: 1, per: turn}
        effects: [{emit: sneak, with: {actor: actor, target: target, d6s: sneak_dice(actor)}}]

  cunning_action:
    kind: feature
    from_level: 2
    actions:
      cunning_action:
        text: Dash, Disengage or Hide as a bonus action.
        phase: turn
        choose:
          trick:
            from: [dash, disengage, hide]
            prefer: it == (hide if can_hide(actor) and dash_worth(actor) == 0 else dash)
        cost: {actor.bonus_actions: 1}
        prefer: bonus_dash_worth(actor) if trick == dash else 0.5 if trick == hide and not has(actor, hidden) else 0
        effects:
          - match: trick
            rows:
              dash: [{emit: dash, with: {actor: actor}}]
              disengage: [{emit: disengage, with: {actor: actor}}]
              hide:
                - if: can_hide(actor) and not has(actor, hidden)
                  then: [{emit: hide, with: {actor: actor}}]
                  else: [say: "{actor} has nowhere to hide."]

  steady_aim:
    kind: feature
    actions:
      steady_aim:
        text: If you have not moved this turn, a bonus action gives your next attack advantage, and you cannot move.
        phase: turn
        when: actor.movement >= actor.top_speed * (1 + actor.dashes)
        cost: {actor.bonus_actions: 1}
        prefer: 100 if actor.actions > 0 and best_attack(actor) >= 0.4 * actor.threat else 0
        effects: [say: "{actor} takes steady aim.", {apply: aiming, to: actor}]

  cunning_strike:
    kind: feature
    triggers:
      cunning_strike:
        text: Give up one die of a Sneak Attack to poison or trip the target, or to withdraw.
        before: sneak
        about: actor
        optional: bearer
        prefer: >-
          target.hp > 3 * bearer.threat and fail_chance(target, con, cunning_dc(bearer)) * condition_worth(target, poisoned) > 2.5
        effects:
          - {choose: cunning_effect, by: bearer, from: cunning_effect}
          - subtract: {d6s: 1}
          - {apply: striking_cunningly, to: bearer, with: {effect: cunning_effect}}

  uncanny_dodge:
    kind: feature
    triggers:
      uncanny_dodge:
        text: Spend your reaction to halve the damage of a hit by an attacker that you see.
        before: damage
        about: target
        when: attack and source != none and not bearer.incapacitated and sees(bearer, source)
        optional: bearer
        cost: {bearer.reactions: 1}
        effects: [say: "{bearer} uses Uncanny Dodge.", set: {halved: true}]

  reliable_talent:
    kind: feature
    triggers:
      reliable_talent:
        text: In your skills, a d20 below 10 counts as 10.
        after: roll.check
        about: by
        when: result < 10 and during.ability_check != none and during.ability_check.skill in bearer.skills
        effects: [set: {result: 10}]

types:
  cunning_effect: [poison, trip, withdraw]

formulas:
  sneak_dice:
    text: The d6s of a Sneak Attack.
    of: {c: combatant}
    value: (c.level + 1) // 2
  cunning_dc:
    text: The DC of a Cunning Strike.
    of: {c: combatant}
    value: 8 + modifier(c.dex) + c.proficiency

events:
  sneak:
    text: A Sneak Attack adds its dice to the hit.
    fields: {actor: combatant, target: combatant, d6s: int}
    effects:
      - say: A sneak attack!
      - add: {during.hit.damage_dice: (d6s)d6}

conditions:
  aiming:
    text: Has taken steady aim this turn.
    quiet: true
    duration: 1
    ticks: {after: turn}
    fields: {used: bool}
    modifiers:
      stands_still: {text: Speed 0., field: combatant.speed, multiply: 0}
    triggers:
      aimed_attack:
        text: Its next attack has advantage.
        before: attack_roll
        about: actor
        when: not this.used
        effects: [set: {advantage: true, this.used: true}]

  striking_cunningly:
    text: Making a cunning strike.
    quiet: true
    duration: 1
    ticks: {after: attack_roll, about: actor}
    fields: {effect: cunning_effect}
    triggers:
      cunning_follow_through:
        text: >-
          After the damage, the target makes a Constitution save or is poisoned for a minute, saving again each turn.
          Or, if large or smaller, it makes a Dexterity save or falls. Or you move half your speed away, unprovoking.
        after: hit
        about: actor
        when: (target.up or this.effect == withdraw)
        effects:
          - match: this.effect
            rows:
              poison:
                - emit: saving_throw
                  with: {actor: target, ability: con, dc: cunning_dc(bearer), source: bearer, against: [poisoned]}
                  as: attempt
                - if: not attempt.success
                  then:
                    - emit: inflict
                      with: {target: target, condition: poisoned, source: bearer, rounds: 10, save: con, dc: cunning_dc(bearer)}
              trip:
                - if: bulk(target) <= size_number(large)
                  then:
                    - emit: saving_throw
                      with: {actor: target, ability: dex, dc: cunning_dc(bearer), source: bearer, against: [prone]}
                      as: attempt
                    - if: not attempt.success
                      then: [{apply: prone, to: target, source: bearer}]
              withdraw:
                - {emit: advance, with: {actor: bearer, target: target, feet: bearer.speed // 2, away: true, provokes: false}}
