# Spells that blind, bind and weaken.

catalog:
  bane:
    {kind: spell, level: 1, range: 30, needs_sight: true, targets: 3, upcast_targets: 1, test: save, save: cha,
     inflicts: [baned], until: concentration_ends, hinders: 0.2}
  faerie_fire:
    {kind: spell, level: 1, evocation: true, area: cube, width: 20, range: 60, test: save, save: dex,
     inflicts: [outlined], until: concentration_ends, hinders: 0.25}
  blindness:
    {kind: spell, level: 2, range: 120, needs_sight: true, test: save, save: con, upcast_targets: 1,
     inflicts: [blinded], until: start_of_source_turn, rounds: 10, save_ends: true,
     text: Blindness/Deafness as cast to blind.}
  slow:
    {kind: spell, level: 3, area: cube, width: 40, range: 120, spares_allies: true, targets: 6, test: save, save: wis,
     inflicts: [slowed_in_time], until: concentration_ends, save_ends: true, hinders: 0.45}

  entangle:
    {kind: spell, level: 1, area: cube, width: 20, range: 90, unless_immune_to: [restrained], test: save, save: str,
     inflicts: [restrained, entangled], until: concentration_ends, hinders: 0.4, left_out: [difficult terrain]}
  web:
    {kind: spell, level: 2, area: cube, width: 20, range: 60, lingers: [enter, start_of_turn], delayed: true,
     unless_immune_to: [restrained], test: save, save: dex, inflicts: [restrained, entangled],
     until: concentration_ends, rounds: 600, left_out: [difficult terrain, burning the webs]}

  obscuring_spell:
    kind: spell
    text: The start of a spell that fills an area with something that nobody can see through. Tactics do not cast one.
    area: sphere
    delayed: true
    until: concentration_ends
    left_out: [blocking sight between two who are outside it]
    triggers:
      spreads:
        text: It stays while the caster concentrates.
        after: cast
        when: spell == this
        effects:
          - choose: cloud_centre
            text: Where does it spread from?
            by: actor
            type: point
            default: target.at
            valid: it == target.at or can_centre(actor, this, it)
          - apply: obscuring
            to: actor
            with: {centre: cloud_centre, radius: this.radius + this.upcast_radius * (slot - this.level)}
          - {emit: keep_up, with: {actor: actor, kept: "doses(actor, obscuring)", rounds: this.rounds}}
  fog_cloud: {from: obscuring_spell, level: 1, radius: 20, upcast_radius: 20, range: 120, rounds: 600}
  darkness: {from: obscuring_spell, level: 2, evocation: true, radius: 15, range: 60, rounds: 100}

conditions:
  baned:
    text: Under the bane spell. Two castings are no worse than one.
    again: stack
    triggers:
      ill_luck:
        text: Take 1d4 from attack rolls and saving throws.
        before: [attack_roll, saving_throw, death_saving_throw]
        about: actor
        when: this == first(doses(bearer, baned))
        effects:
          - {roll: bane, dice: 1d4, by: bearer}
          - subtract: {bonus: bane}

  outlined:
    text: Lit up by faerie fire.
    again: stack
    triggers:
      easy_to_see:
        text: Attackers who see it have advantage.
        before: attack_roll
        about: target
        when: sees(actor, bearer)
        effects: [set: {advantage: true}]
      cannot_vanish:
        text: "Ruling: being invisible ends, and cannot begin."
        after: [gain.outlined, gain.invisible]
        about: who
        when: has(bearer, invisible)
        effects: [{clear: invisible, from: bearer}]

  slowed_in_time:
    text: Under the slow spell.
    modifiers:
      half_speed: {text: Half speed., field: combatant.speed, multiply: 0.5}
      slow_to_parry: {text: -2 to AC., field: combatant.ac, add: -2}
    triggers:
      slow_to_duck:
        text: -2 to Dexterity saves.
        before: saving_throw
        about: actor
        when: ability == dex
        effects: [subtract: {bonus: 2}]
      slow_to_react:
        text: It takes no reactions.
        after: [gain.slowed_in_time, start_of_turn]
        effects: [set: {bearer.reactions: 0}]
      one_thing_a_turn:
        text: It takes an action or a bonus action but not both, and makes only one attack.
        after: [count_attack, cast, dash, disengage, dodge]
        about: actor
        effects: [set: {bearer.actions: 0, bearer.bonus_actions: 0, bearer.attacks_left: 0}]
      fumbled_spell:
        text: "A spell that it casts fails on a 1 on a d4. Ruling: every spell takes gestures."
        before: cast
        about: actor
        when: not spell.innate
        effects:
          - {roll: gestures, dice: 1d4, by: bearer, quiet: true}
          - if: gestures == 1
            then:
              - say: "{bearer} is too slow, and {spell} fails."
              - set: {bearer.actions: 0, bearer.bonus_actions: 0, bearer.attacks_left: 0}
              - cancel

  entangled:
    text: Restrained by vines or webs.
    quiet: true
    again: ignore
    fields:
      dc: {type: int, default: casting_dc()}
    actions:
      break_free:
        text: Spend the action on an Athletics check against the spell's DC.
        phase: turn
        cost: {actor.actions: 1}
        prefer: 0.25 * actor.threat
        effects:
          - {emit: ability_check, with: {actor: actor, ability: str, skill: athletics, dc: this.dc}, as: attempt}
          - if: attempt.success
            then:
              - for: bond
                in: doses(actor, restrained) where it.source == this.source
                do: [clear: bond]
              - clear: this

  obscuring:
    text: Keeping up fog or darkness.
    quiet: true
    fields: {centre: point, radius: int}
    triggers:
      covers:
        text: Those within it are shrouded, until they leave it or it ends.
        after: [gain.obscuring, lose.obscuring, movement]
        for: creature
        in: combatants
        effects:
          - let:
              within: has(bearer, obscuring) and gap(creature, this.centre) <= this.radius
              shroud: first(doses(creature, shrouded), it.source == bearer)
          - if: within and shroud == none
            then: [{apply: shrouded, to: creature, source: bearer}]
          - if: not within and shroud != none
            then: [clear: shroud]

  shrouded:
    text: In fog or darkness.
    again: stack
    modifiers:
      unseen_and_unseeing: {text: It neither sees nor is seen., field: combatant.obscured, set: true}
    triggers:
      fighting_blind:
        text: An attack has disadvantage on one who is not seen, and advantage on one who cannot see it coming.
        before: attack_roll
        when: bearer in [actor, target]
        effects:
          - set:
              disadvantage: disadvantage or not sees(actor, target)
              advantage: advantage or not sees(target, actor)
