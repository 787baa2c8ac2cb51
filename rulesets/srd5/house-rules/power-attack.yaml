format: 2
name: power-attack
extends: srd5
text: A hero may trade accuracy for damage.

events:
  attack_roll:
    fields: {powered: bool}    # carries the choice to the hit, and goes when this attack is over

triggers:
  power_attack:
    text: Before you roll a melee weapon attack, you may take 5 off the roll.
    before: attack_roll
    when: actor.hero and weapon != none and not ranged    # a spell attack has no weapon
    optional: actor
    prefer: target.ac <= 13 + actor.proficiency and target.hp > 10    # an easy mark that needs it
    effects:
      - subtract: {bonus: 5}
      - set: {powered: true}
      - say: "{actor} swings with full force."
  power_damage:
    text: If it hits, add 10 to the damage. A critical hit does not double the 10.
    before: hit
    when: during.attack_roll.powered
    effects:
      - add: {damage_dice: 10}
