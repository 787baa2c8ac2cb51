# Damage, healing, temporary hit points, and what happens at 0 hit points.

types:
  damage_type:
    [bludgeoning, piercing, slashing, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant,
     thunder]

kinds:
  combatant:
    max_hp_lost: {type: int, min: 0, text: What has been drained from its hit point maximum.}
    str_lost: {type: int, min: 0, text: What has been drained from its Strength.}

modifiers:
  drained_life: {text: A drain lowers the hit point maximum., field: combatant.max_hp, add: -self.max_hp_lost}
  drained_strength: {text: Or Strength., field: combatant.str, add: -self.str_lost}

formulas:
  resists:
    text: The petrified resist everything.
    of: {c: combatant, type: damage_type}
    value: type in c.resistances or has(c, petrified)
  suffered:
    text: Immunity stops damage. Otherwise resistance halves it, rounding down, and then vulnerability doubles it.
    of: {c: combatant, amount: int, type: damage_type}
    value: >-
      0 if type in c.immunities
      else (amount // 2 if resists(c, type) else amount) * (2 if type in c.vulnerabilities else 1)
  told_damage:
    text: Damage of one type, as the story tells it.
    of: {c: combatant, amount: int, type: damage_type, rolled: dice}
    value: >-
      text(suffered(c, amount, type), ' ', type,
      text(' (immune to ', amount, ')') if type in c.immunities
      else text(' (', 'resistant' if resists(c, type) else 'vulnerable', ' to ', amount, ')')
      if suffered(c, amount, type) != amount
      else text(' (', rolled, ')') if most(rolled) > least(rolled) else '')
  told_part:
    text: The same, where a rule may have cut it down first.
    of: {c: combatant, taken: int, type: damage_type, rolled: dice, amount: int}
    value: >-
      told_damage(c, amount, type, rolled) if taken == suffered(c, amount, type)
      else text(taken, ' ', type, ' (down from ', amount, ')')

events:
  damage:
    text: >-
      A blow of several types (`amount`, `extra` and `more`) counts as one wound. It is reduced or halved first, and
      then resistance counts, once for each type. What is left comes off temporary hit points first. Rules that come
      before this see the damage as rolled; those after it see all that was taken in `amount`, and by type in `taken`.
    fields:
      target: combatant
      source: combatant
      amount: {type: int, min: 0}
      damage_type: damage_type
      extra: {type: int, min: 0}
      extra_type: damage_type
      more: map of damage_type to int
      types: {type: list of damage_type, text: "Every type in the blow, those of `more` among them."}
      spell: spell
      attack: {type: bool, text: It comes from a hit.}
      critical: bool
      reduced: {type: int, min: 0}
      halved: bool
      resisted: {type: list of damage_type, text: Types that the target resists this time.}
      resists_all: bool
      taken: map of damage_type to int
      rolled: {type: dice, text: The dice behind it; only the story reads this.}
    effects:
      - if: damage_type not in types
        then: [add: {types: damage_type}]
      - if: extra > 0 and extra_type not in types
        then: [add: {types: extra_type}]
      - let: {had: target.hp, dealt: amount, total: 0, so_far: 0}
      - for: type
        in: types
        do:
          - let:
              part: (amount if type == damage_type else 0) + (extra if type == extra_type else 0) + more[type]
          - let: {left: part}
          - if: reduced > 0 or halved
            then: # Both are worked out on the whole blow, so that it is rounded only once.
              - set:
                  left: >-
                    max(0, so_far + part - reduced) // (2 if halved else 1)
                    - max(0, so_far - reduced) // (2 if halved else 1)
              - add: {so_far: part}
          - if: (resists_all or type in resisted) and not resists(target, type)
            then: [set: {left: left // 2}]
          - let: {felt: "suffered(target, left, type)"}
          - set:
              taken[type]: felt
              total: total + felt
      - let:
          lost: max(0, total - target.temp_hp)
      - subtract: {target.temp_hp: total - lost}
      - set: {target.hp: had - lost, amount: total}
      - say: >-
          {target} takes {join(each(types as type, told_part(target, taken[type], type, rolled if type == damage_type
          else 0, (dealt if type == damage_type else 0) + (extra if type == extra_type else 0) + more[type])), ' plus
          ')} and has {target.hp} hp{text(' and ', target.temp_hp, ' temporary') if target.temp_hp > 0 else ''} left.
      - if: target.hp == 0 and total > 0 and not target.dead
        then:
          - if: had > 0
            then: [{emit: drop, with: {target: target, overflow: lost - had}}]
            else: [{emit: wound_the_fallen, with: {target: target, amount: total, critical: critical}}]

  heal:
    text: Regain hit points, up to the maximum. It wakes whoever was at 0, but does nothing for the dead.
    fields: {target: combatant, source: combatant, amount: {type: int, min: 0}}
    effects:
      - if: amount > 0 and not target.dead
        then:
          - let: {had: target.hp}
          - add: {target.hp: amount}
          - say: "{target} regains {target.hp - had} hp and has {target.hp}."
          - if: had == 0 and target.hp > 0
            then:
              - set: {target.stable: false, target.death_successes: 0, target.death_failures: 0}
              - {clear: unconscious, from: target}

  drain:
    text: The hit point maximum falls until a long rest, and a maximum of 0 kills.
    fields: {target: combatant, amount: {type: int, min: 0}}
    effects:
      - add: {target.max_hp_lost: amount}
      - set: {target.hp: target.hp}
      - say: "{target}'s hit point maximum falls to {target.max_hp}."
      - if: target.max_hp == 0 and not target.dead
        then: [{emit: death, with: {target: target}}]

  gain_temp_hp:
    text: "Temporary hit points do not add up. Ruling: a creature keeps the larger number."
    fields: {target: combatant, amount: int}
    effects:
      - set:
          target.temp_hp: max(target.temp_hp, amount)
      - say: "{target} has {target.temp_hp} temporary hit points."

  drop:
    text: >-
      At 0 hit points a monster dies and a hero falls unconscious. A hero dies too if the damage left over
      is at least their hit point maximum.
    fields: {target: combatant, overflow: int}
    effects:
      - if: target.hero and overflow < target.max_hp
        then: [{apply: unconscious, to: target}]
        else: [{emit: death, with: {target: target}}]

  wound_the_fallen:
    text: >-
      Damage at 0 hit points ends being stable and is a failed death save, or two from a critical hit.
      It kills if it is at least the hit point maximum.
    fields: {target: combatant, amount: int, critical: bool}
    effects:
      - set: {target.stable: false}
      - add: {target.death_failures: 2 if critical else 1}
      - say: "{target} has failed {min(3, target.death_failures)} of 3 death saves."
      - if: target.death_failures >= 3 or amount >= target.max_hp
        then: [{emit: death, with: {target: target}}]

  death_saving_throw:
    text: >-
      10 or more succeeds. Three successes make a hero stable and three failures kill. A 1 on the die is two
      failures, and a 20 gives back 1 hit point.
    fields: {actor: combatant, bonus: int, advantage: bool, disadvantage: bool, dc: {type: int, default: 10}}
    effects:
      - roll: death_save
        dice: d20_with(advantage, disadvantage)
        by: actor
        quiet: true
      - if: death_save == 20 or (death_save > 1 and death_save + bonus >= dc)
        then: [add: {actor.death_successes: 1}]
        else: [add: {actor.death_failures: 2 if death_save == 1 else 1}]
      - say: >-
          {actor} rolls a death save ({told(death_save, bonus, advantage, disadvantage)} against DC {dc}):
          {actor.death_successes} made, {min(3, actor.death_failures)} failed.
      - if: death_save == 20
        then: [{emit: heal, with: {target: actor, amount: 1}}]
      - if: actor.death_successes >= 3
        then: [{emit: become_stable, with: {target: actor}}]
      - if: actor.death_failures >= 3
        then: [{emit: death, with: {target: actor}}]

  become_stable:
    text: A stable hero stays unconscious but makes no death saves, and the count starts afresh.
    fields: {target: combatant}
    effects:
      - set: {target.stable: true, target.death_successes: 0, target.death_failures: 0}
      - say: "{target} is stable."

  death:
    text: The dead take no more turns.
    fields: {target: combatant}
    effects:
      - set: {target.dead: true, target.stable: false, target.hp: 0}
      - say: "{target} dies."

triggers:
  nothing_left:
    text: Whatever else takes a hit point maximum to 0, or drains all Strength, kills as that turn ends.
    before: end_of_turn
    for: victim
    in: combatants where not it.dead and (it.max_hp == 0 or (it.str_lost > 0 and it.str == 0))
    effects: [{emit: death, with: {target: victim}}]

actions:
  stabilize:
    text: "Spend the action on a DC 10 Wisdom (Medicine) check to make a dying ally stable. Ruling: from within 5 feet."
    phase: turn
    choose:
      target: allies(actor) where it.fallen and it.dying and can_touch(actor, it, 5)
    cost: {actor.actions: 1}
    prefer: 0.05
    effects:
      - say: "{actor} tends to {target}."
      - {emit: ability_check, with: {actor: actor, ability: wis, skill: medicine, dc: 10}, as: first_aid}
      - if: first_aid.success
        then: [{emit: become_stable, with: {target: target}}]

catalog:
  merciful:
    kind: feature
    triggers:
      knock_out:
        text: A melee attack that would leave a creature at 0 hit points leaves it at 1, and unconscious.
        before: drop
        when: >-
          during.attack_roll != none and during.attack_roll.actor == bearer and during.attack_roll.target == target
          and not during.attack_roll.ranged
        effects:
          - set: {target.hp: 1}
          - {apply: knocked_out, to: target}
          - {apply: unconscious, to: target}
          - set: {target.fallen: true}
          - cancel

conditions:
  knocked_out:
    text: Beaten, but alive.
    modifiers:
      out_of_the_fight: {text: It does not keep its side in the fight., field: combatant.fighting, set: false}
    triggers:
      comes_round:
        text: It wakes when it regains any hit points.
        after: heal
        about: target
        when: amount > 0
        priority: 1
        effects: [clear: this, {clear: unconscious, from: bearer}]
