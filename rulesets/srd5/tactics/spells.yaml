# What the computer thinks spells and powers are worth, in the currency of attacks.yaml.

formulas:
  land_chance:
    text: The chance that a spell hits, or that the save against it fails.
    of: {c: combatant, spell: spell, t: combatant}
    value: >-
      fail_chance(t, spell.save, spell_dc_of(c, spell)) if spell.test == save else 1 if spell.test == automatic else
      attack_chance(hit_chance(spell_attack_of(c, spell), t.ac), t, not spell.melee, not spell.melee and pressed(c))
  least_slot:
    text: The lowest level that a spell can be cast at now.
    of: {c: combatant, spell: spell}
    value: >-
      spell.cast_level if not spell.takes_slot else spell.level if c.slots[spell.level] > 0 else min([9] + slots_for(c,
      spell))
  slot_worth:
    text: >-
      A higher slot is worth its extra dice and targets, but less so if there are spells of that level to keep it for.
    of: {c: combatant, spell: spell, slot: int}
    value: >-
      0 if slot == least_slot(c, spell) else (slot - least_slot(c, spell))
      * (mean(spell.upcast) * (0.4 if spell.helpful else 0.75 if spell.area == single else 1.5)
      + (0 if spell.upcast_targets == 0 else 0.65 * spell.average if spell.repeat_targets
      else 5 if count(spell_targets(c, spell), it.up) >= target_count(c, spell, slot) else 0)
      - (6 if any(c.spells, it.level >= slot and it.level > spell.level and c.slots[it.level] > 0) else 1.5))
  spell_average:
    text: The average of a spell's dice.
    of: {c: combatant, spell: spell}
    value: >-
      spell.average * (1 if spell.beams else cantrip_steps(c, spell))
      + (mean(spell.upcast) * (least_slot(c, spell) - spell.level) if least_slot(c, spell) > spell.level else 0)
      + (modifier(c[c.spellcasting]) if spell.adds_modifier or (spell.gives == healing and not spell.innate) else 0)
  effects_worth:
    text: What a spell's conditions and riders are worth on a foe.
    of: {c: combatant, spell: spell, t: combatant, odds: number}
    value: >-
      ((sum(spell.inflicts + spell.worsens_to, condition_worth(t, it)) if spell.hinders == 0 else 0 if t.incapacitated
      or any(spell.inflicts, has(t, it) or it in t.condition_immunities) else spell.hinders * t.threat) * (0.5 if
      spell.ends_on_damage else 1) * rounds_held(spell.until, spell.rounds, spell.save_ends or count(spell.worsens_to) >
      0, odds) if spell.worth == 0 else 0 if any(spell.inflicts, has(t, it) or it in t.condition_immunities) else
      spell.worth) + (2 if spell.escape_dc > 0 and not holds(c, t) else 0) + sum(spell.riders, rider_worth(c, it, t))
  harm_done:
    text: What a harmful spell does to one creature, given its chance to land.
    of: {c: combatant, spell: spell, t: combatant, odds: number}
    value: >-
      (0 if spell.average == 0 else (odds + (1 - odds) / 2 if spell.half_on_save else odds)
      * damage_worth(t, t.hp, spell_average(c, spell) * share_taken(t, spell.damage_type)
      + (spell.extra_average * share_taken(t, spell.extra_type) if spell.extra_average > 0 else 0), spell.damage_type))
      + (0 if t.hp == 0 or spell.worth + count(spell.inflicts) + count(spell.riders) + spell.escape_dc == 0
      else odds * effects_worth(c, spell, t, odds))
  help_done:
    text: What a helpful spell does for one creature. Healing is for the fallen, and half as good for the bloodied.
    of: {c: combatant, spell: spell, t: combatant}
    value: >-
      (0 if has(t, unhealing) else 12 + 2 * t.threat + spell_average(c, spell) / 2 if t.hp == 0
      else min(spell_average(c, spell), t.max_hp - t.hp) / 2 if t.bloodied else 0) if spell.gives == healing
      else 0 if t.hp == 0
      else (max(0, spell_average(c, spell) - t.temp_hp) / 2 if spell.gives == temp_hp else 0)
      + sum(spell.cures where has(t, it), 2 * condition_share(it) * t.threat)
      + (0 if any(spell.inflicts, has(t, it)) else spell.worth)
  worth_on:
    text: What a spell does to one creature. Harm to a friend counts heavily against it.
    of: {c: combatant, spell: spell, t: combatant}
    value: >-
      help_done(c, spell, t) if spell.helpful
      else (0 if t.fallen else harm_done(c, spell, t, land_chance(c, spell, t))) if t.side != c.side
      else 0 if spell.average > 0 and spell.damage_type in t.immunities
      else -30 - 3 * harm_done(c, spell, t, land_chance(c, spell, t))
  next_worth:
    text: What one more ray or target is worth on a creature that has so many coming already.
    of: {c: combatant, spell: spell, t: combatant, coming: int}
    value: >-
      spell_appeal(c, spell, t) * (0.1 if coming > 0 and coming * spell.average * land_chance(c, spell, t) > t.hp else
      1)
  area_worth:
    text: What an area does to all that it catches.
    of: {c: combatant, spell: spell, centre: point}
    value: sum(in_area(c, spell, centre), worth_on(c, spell, it))
  centres:
    text: >-
      The points worth trying for an area that catches a creature: on it, amid its companions, and beyond it as seen
      from the caster and from the caster's nearest friend.
    of: {c: combatant, target: combatant, radius: number, near: list of combatant}
    value: >-
      [target.at, toward(target.at, [sum(near, it.at.x) / count(near), sum(near, it.at.y) / count(near)], radius / 2),
      toward(target.at, c.at, -radius / 2), toward(target.at, lowest(allies(c) + [c], apart(it, target)).at, 1 -
      radius)]
  best_centre:
    text: The best of those; or for a cone or a line, the point that it is aimed at.
    of: {c: combatant, spell: spell, target: combatant}
    value: >-
      target.at if not spell.placed else highest(centres(c, target, spell.radius if spell.area == sphere else
      spell.width / 2, target.side.members where it == target or (it.up and apart(it, target) <= 2 * max(spell.radius,
      spell.width / 2))) where it == target.at or can_centre(c, spell, it), area_worth(c, spell, it))
  aim_worth:
    text: What a spell does when it is aimed at a creature.
    of: {c: combatant, spell: spell, target: combatant}
    value: worth_on(c, spell, target) if spell.area == single else area_worth(c, spell, best_centre(c, spell, target))
  is_bolt:
    text: Whether a spell is mainly for hurting one creature.
    of: {spell: spell}
    value: spell.average > 0 and spell.area == single and spell.aim == foe
  spell_appeal:
    text: Whom to aim a spell at.
    of: {c: combatant, spell: spell, t: combatant}
    value: appeal(t, spell.damage_type) if is_bolt(spell) else aim_worth(c, spell, t)
  spell_scale:
    text: >-
      More targets and an area that stays make a spell worth more. Lasting help is worth less when the foes are nearly
      beaten.
    of: {c: combatant, spell: spell}
    value: >-
      (2 if count(spell.lingers) > 0 and not spell.delayed else 1) * (1 if spell.area != single or (spell.targets == 1
      and not spell.beams) else target_count(c, spell, least_slot(c, spell)) if spell.repeat_targets else
      min(target_count(c, spell, least_slot(c, spell)), count(spell_targets(c, spell), worth_on(c, spell, it) > 0))) *
      (min(1, sum(foes(c), it.hp) / (1 + 3 * sum(allies(c), it.threat))) if spell.helpful and count(spell.inflicts) > 0
      else 1)
  net_worth:
    text: All that a spell does, less a little for its slot. Tactics keep up what they concentrate on.
    of: {c: combatant, spell: spell, aimed: number}
    value: 0 if aimed <= 0 else aimed * spell_scale(c, spell) - (slot_reserve(c, spell) if spell.takes_slot else 0)
  slot_reserve:
    text: >-
      What a slot must buy. A hero that can heal keeps slots to get its friends up again, and one with a greater spell
      to concentrate on waits for that.
    of: {c: combatant, spell: spell}
    value: >-
      1.5 * spell.level + (0 if spell.helpful or not c.hero else
      (0.6 * max([0] + each(allies(c), it.threat)) if any(c.spells, it.gives == healing and it.takes_slot) else 0)
      + (8 if spell.until == concentration_ends and any(c.spells, it.until == concentration_ends
      and it.level > spell.level and c.slots[it.level] > 0) else 0))
  spell_worth:
    text: What a spell is worth when it is aimed at a creature.
    of: {c: combatant, spell: spell, target: combatant}
    value: >-
      0 if target == none or (spell.until == concentration_ends and has(c, concentrating))
      else net_worth(c, spell, aim_worth(c, spell, target))
  best_use:
    text: What a spell is worth on its best target.
    of: {c: combatant, spell: spell}
    value: >-
      spell_worth(c, spell, highest(spell_targets(c, spell), appeal(it, spell.damage_type))) if is_bolt(spell)
      else 0 if (spell.until == concentration_ends and has(c, concentrating)) or is_idle(c, spell)
      else net_worth(c, spell, max([0] + each(spell_targets(c, spell), aim_worth(c, spell, it))))
  is_idle:
    text: A quick test for help that nobody needs.
    of: {c: combatant, spell: spell}
    value: >-
      spell.helpful and (not any(allies(c), it.bloodied) if spell.gives == healing
      else spell.worth == 0 and spell.average == 0 and count(spell.cures) == 0)
  rest_of_multiattack:
    text: The attacks that come with a power that is part of a Multiattack.
    of: {c: combatant, spell: spell}
    value: >-
      0 if count(c.multiattack) == 0 or count(mixes_with(c, spell.name, false)) == 0
      else (max(mixes_with(c, spell.name, false), count(it)) - 1) * best_attack(c)
  cast_worth:
    text: What the action of casting is worth.
    of: {c: combatant, spell: spell, target: combatant}
    value: with_the_rest(spell_worth(c, spell, target), rest_of_multiattack(c, spell))
  with_the_rest:
    text: A useless power is not used for the sake of what comes with it.
    of: {own: number, rest: number}
    value: own + rest if own > 0 else 0
