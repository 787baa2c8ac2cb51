catalog:
  paladin:
    from: half_caster
    text: Oath of Devotion, with the Defense style. A shield and chain mail, or splint armor from level 6.
    hit_die: 10
    str: main_score(self.level)
    dex: 10
    con: 13
    int: 8
    wis: 10
    cha: 16
    saves: [wis, cha]
    skills: {athletics: "trained(self, str, 1)"}
    ac: 20 if self.level >= 6 else 19 if self.level >= 2 else 18
    max_hp: 4 + 7 * self.level
    attacks: 2 if self.level >= 5 else 1
    weapons: [longsword, javelin]
    spellcasting: cha
    spells:
      - {from: divine_smite, from_level: 2, uses: 1, pool: paladin's smite}
      - divine_smite
      - cure_wounds
      - {from: bless, from_level: 2}
      - {from: shield_of_faith, from_level: 3}
      - {from: protection_from_evil_and_good, from_level: 3}
      - {from: aid, from_level: 5}
      - {from: lesser_restoration, from_level: 5}
      - {from: dispel_magic, from_level: 9}
      - {from: revivify, from_level: 9}
    powers:
      - {from: abjure_foes, from_level: 9}
    features:
      - lay_on_hands
      - weapon_mastery
      - {from: sacred_weapon, from_level: 3}
      - {from: aura_of_protection, from_level: 6}
      - {from: aura_of_devotion, from_level: 7}
      - {from: aura_of_courage, from_level: 10}
      - {from_level: 5, left_out: [Faithful Steed (level 5)]}

  lay_on_hands:
    kind: feature
    uses_per_level: 5
    actions:
      lay_on_hands:
        text: As a bonus action, touch someone to heal them from a pool of five hit points for each level.
        phase: turn
        when: uses_left(actor, this) > 0
        choose:
          target:
            from: allies(actor) where it.hp < it.max_hp and apart(actor, it) <= 5
            prefer: healing_worth(it, uses_left(actor, this))
          amount:
            type: int
            default: min(uses_left(actor, this), target.max_hp - target.hp)
            valid: it >= 1 and it <= uses_left(actor, this)
        cost: {actor.bonus_actions: 1}
        prefer: healing_worth(target, amount) * (2 if 4 * target.hp <= target.max_hp else 1)
        effects:
          - {emit: expend, with: {actor: actor, feature: this, amount: amount}}
          - say: "{actor} lays on hands."
          - {emit: heal, with: {target: target, source: actor, amount: amount}}
      draw_poison:
        text: Or spend 5 from the pool to end their being poisoned.
        phase: turn
        when: uses_left(actor, this) >= 5
        choose:
          target: allies(actor) where has(it, poisoned) and apart(actor, it) <= 5
        cost: {actor.bonus_actions: 1}
        prefer: 2 * condition_share(poisoned) * target.threat if target.up else 0
        effects:
          - {emit: expend, with: {actor: actor, feature: this, amount: 5}}
          - {clear: poisoned, from: target}

  sacred_weapon:
    kind: feature
    pool: channel divinity
    uses: 2
    one_back_on_short_rest: true
    triggers:
      sacred_weapon:
        text: As you attack, spend a Channel Divinity to hallow that melee weapon for ten minutes.
        before: attack
        about: actor
        when: weapon.melee and not has(bearer, wielding_light) and uses_left(bearer, this) > 0
        optional: bearer
        prefer: weapon == bearer.melee_weapon
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - say: "{bearer}'s {weapon} becomes a sacred weapon."
          - {apply: wielding_light, to: bearer, with: {weapon: weapon}}

  abjure_foes:
    {from: power, magical: true, pool: channel divinity, uses: 2, one_back_on_short_rest: true,
     range: 60, needs_sight: true, targets: 3, unless_immune_to: [frightened], test: save, save: wis,
     inflicts: [frightened, abjured], rounds: 10, ends_on_damage: true,
     text: It has as many `targets` as the paladin's Charisma modifier.}

  aura_of_protection:
    kind: feature
    triggers:
      aura_of_protection:
        text: You and allies within 10 feet add your Charisma modifier to saves, or at least 1. Only the best aura counts.
        before: [saving_throw, death_saving_throw]
        when: >-
          in_aura(bearer, actor)
          and bearer == highest(allies(actor) where in_aura(it, actor) and any(it.features as f, f is aura_of_protection), it.cha)
        effects: [add: {bonus: "max(1, modifier(bearer.cha))"}]

  aura_of_devotion:
    kind: feature
    left_out: [relief for one who walks in charmed]
    triggers:
      aura_of_devotion:
        text: They cannot be charmed there.
        before: gain.charmed
        when: in_aura(bearer, who)
        effects: [say: "{bearer}'s aura keeps {who} from being charmed.", cancel]

  aura_of_courage:
    kind: feature
    left_out: [relief for one who walks in frightened]
    triggers:
      aura_of_courage:
        text: They cannot be frightened there.
        before: gain.frightened
        when: in_aura(bearer, who)
        effects: [say: "{bearer}'s aura keeps {who} from being frightened.", cancel]

formulas:
  in_aura:
    text: Whether a creature is an ally within 10 feet of a paladin who is not incapacitated.
    of: {paladin: combatant, c: combatant}
    value: c.side == paladin.side and apart(paladin, c) <= 10 and not paladin.incapacitated

conditions:
  wielding_light:
    text: Holding a sacred weapon.
    quiet: true
    duration: 100
    fields: {weapon: weapon}
    triggers:
      sacred_aim:
        text: Attacks with it add the Charisma modifier, or at least 1.
        before: attack_roll
        about: actor
        when: weapon == this.weapon
        effects: [add: {bonus: "max(1, modifier(bearer.cha))"}]
      sacred_light:
        text: "It may deal radiant damage. Ruling: it does when more of that would get through."
        before: hit
        priority: 1
        about: actor
        when: weapon == this.weapon and share_taken(target, radiant) > share_taken(target, damage_type)
        effects: [set: {damage_type: radiant}]

  abjured:
    text: Overawed by Abjure Foes.
    triggers:
      moves_or_acts:
        text: On its turn it may move, or act, or take a bonus action, but only one of these.
        after: [walk, count_attack, cast]
        about: actor
        when: own_turn(bearer)
        effects:
          - set: {bearer.actions: 0, bearer.bonus_actions: 0}
          - if: during.walk == none
            then: [{emit: spend_movement, with: {actor: bearer, feet: bearer.movement}}]
