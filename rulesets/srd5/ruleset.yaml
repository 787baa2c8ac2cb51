format: 2
name: srd5
text: >-
  The combat core of fifth edition, in our own words and cut down to what a fight needs.
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

include:
  - creatures.yaml
  - space.yaml
  - turns.yaml
  - d20-tests.yaml
  - attacks.yaml
  - riders.yaml
  - grapples.yaml
  - actions.yaml
  - movement.yaml
  - flight.yaml
  - grid.yaml
  - damage.yaml
  - conditions.yaml
  - durations.yaml
  - spellcasting.yaml
  - areas.yaml
  - uses.yaml
  - tactics/attacks.yaml
  - tactics/spells.yaml
  - tactics/moves.yaml
  - masteries.yaml
  - difficulty.yaml
  - checks.yaml
  - equipment/weapons.yaml
  - spells/index.yaml
  - heroes/index.yaml
  - monsters/index.yaml

options:
  initiative_scores:
    type: bool
    default: false
    text: Nobody rolls Initiative. The d20 counts as 10, or 15 with advantage and 5 with disadvantage.
  average_damage:
    type: bool
    default: false
    text: A monster's hit deals the average of its damage dice, rounded down, as stat blocks print it.
  diagonal_cost:
    type: number
    default: 1
    text: On a map, how many squares a diagonal counts as; 1.5 is one and two by turns.
  squeeze_cost:
    type: number
    default: 2
    text: An opening made for a creature one size smaller is difficult terrain.

report:
  fields: [hp, temp_hp, ac]
  resources: [actions, bonus_actions, reactions, movement, slots, limited_uses]
  position: at
  states:
    up: self.up
    dying: self.dying
    stable: self.stable
    dead: self.dead
  left_out: left_out
  settle: {death_saving_throw: self.dying}
  survives: not self.dead
  lasting:
    [hp, temp_hp, stable, death_successes, death_failures, slots, slots_spent, expended, hit_dice_spent, max_hp_lost,
     str_lost, exhaustion_level]
