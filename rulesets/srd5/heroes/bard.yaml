catalog:
  bard:
    from: full_caster
    text: College of Lore. Leather armor, and studded leather from level 6.
    hit_die: 8
    str: 8
    dex: 14
    con: 14
    int: 10
    wis: 12
    cha: main_score(self.level)
    saves: [dex, cha]
    skills: {acrobatics: "trained(self, dex, 1)", perception: "trained(self, wis, 1)"}
    ac: 14 if self.level >= 6 else 13
    max_hp: 3 + 7 * self.level
    weapons: [dagger]
    spellcasting: cha
    spells:
      - vicious_mockery
      - starry_wisp
      - dissonant_whispers
      - faerie_fire
      - healing_word
      - thunderwave
      - {from: cure_wounds, from_level: 2}
      - {from: shatter, worth: -8} # Tactics keep the slot for healing, unless it catches several.
      - {from: hold_person, from_level: 4}
      - hypnotic_pattern
      - mass_healing_word
      - {from: fireball, from_level: 6} # Magical Discoveries
      - {from: guiding_bolt, from_level: 6}
      - phantasmal_killer
      - hold_monster
      - mass_cure_wounds
      - {from: counterspell, from_level: 10} # Magical Secrets
    features:
      - {from: bardic_inspiration, to_level: 4}
      - {from: bardic_inspiration, from_level: 5, rest: short} # Font of Inspiration
      - {from: cutting_words, from_level: 3}
      - {from: countercharm, from_level: 7}
      - {from_level: 5, left_out: [turning slots into Bardic Inspiration (level 5)]}

  bardic_inspiration:
    kind: feature
    uses_by: [cha]
    actions:
      inspire:
        text: As a bonus action, give an ally within 60 feet a Bardic Inspiration die.
        phase: turn
        when: uses_left(actor, this) > 0
        choose:
          target:
            from: allies(actor) where it != actor and it.up and not has(it, inspired) and apart(actor, it) <= 60
            prefer: it.threat
        cost: {actor.bonus_actions: 1}
        prefer: 0.8
        effects:
          - {emit: expend, with: {actor: actor, feature: this}}
          - {apply: inspired, to: target, source: actor, with: {die: bardic_die(actor.level)}}

  cutting_words:
    kind: feature
    pool: bardic inspiration
    uses_by: [cha]
    left_out: [its use on damage and checks]
    triggers:
      cutting_words:
        text: Spend your reaction and an inspiration to take your die from a hit by a foe that you see within 60 feet.
        after: roll.to_hit
        priority: -5
        when: >-
          by.side != bearer.side and during.attack_roll != none and short_by(result, true) == 0
          and uses_left(bearer, this) > 0 and not bearer.incapacitated and apart(bearer, by) <= 60 and sees(bearer, by)
        optional: bearer
        prefer: result < during.attack_roll.critical_on and short_by(max(1, result - bardic_die(bearer.level) // 2), true) > 0
        cost: {bearer.reactions: 1}
        effects:
          - {emit: expend, with: {actor: bearer, feature: this}}
          - {roll: bardic_die, dice: 1d(bardic_die(bearer.level)), by: bearer, quiet: true}
          - say: "{bearer}'s cutting words take {bardic_die} from {by}'s attack."
          - subtract: {during.attack_roll.bonus: bardic_die}

  countercharm:
    kind: feature
    triggers:
      countercharm:
        text: >-
          When an ally within 30 feet fails a save against being charmed or frightened, your reaction has it rolled
          again with advantage.
        after: roll.save
        when: >-
          by.side == bearer.side and short_by(result, false) > 0 and not bearer.incapacitated and apart(bearer, by) <= 30
          and any(during.saving_throw.against, it in [charmed, frightened])
        optional: bearer
        cost: {bearer.reactions: 1}
        effects:
          - {roll: reroll, dice: "d20_with(true, during.saving_throw.disadvantage)", by: by, quiet: true}
          - say: "{bearer}'s countercharm lets {by} roll the {result} again."
          - set: {result: reroll}

tables:
  bardic_die: {text: The sides of the Bardic Inspiration die., rows: {4 or less: 6, 5-9: 8, 10+: 10}}

events:
  use_inspiration:
    text: A creature rolls its Bardic Inspiration die, which is then gone.
    fields: {actor: combatant, die: int, rolled: int}
    effects:
      - {roll: bardic_die, dice: 1d(die), by: actor, quiet: true}
      - say: "{actor} adds {bardic_die} from Bardic Inspiration."
      - set: {rolled: bardic_die}
      - {clear: inspired, from: actor}

conditions:
  inspired:
    text: Holds a Bardic Inspiration die.
    fields:
      die: {type: int, default: 6}
    triggers:
      inspired_attack:
        text: It may add the die to an attack that misses.
        after: roll.to_hit
        about: by
        when: short_by(result, true) > 0
        optional: bearer
        prefer: short_by(result, true) <= this.die // 2 + 1
        effects:
          - {emit: use_inspiration, with: {actor: bearer, die: this.die}, as: boost}
          - add: {during.attack_roll.bonus: boost.rolled}
      inspired_save:
        text: Or to a save that fails.
        after: roll.save
        about: by
        when: short_by(result, false) > 0
        optional: bearer
        prefer: short_by(result, false) <= this.die // 2 + 1
        effects:
          - {emit: use_inspiration, with: {actor: bearer, die: this.die}, as: boost}
          - add: {during.saving_throw.bonus: boost.rolled}
