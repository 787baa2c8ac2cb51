format: 2
name: wfrp3
text: >-
  Encounter mode in Warhammer Fantasy Roleplay, third edition: an initiative track whose tokens
  belong to sides, stances, action cards and pools of symbol dice. Unofficial. "Ruling:" marks
  where the game is silent or tables differ, and we chose.

include:
  - dice.yaml          # the seven dice, and what cancels what
  - characters.yaml    # characteristics, skills and the rest of the sheet
  - initiative.yaml    # the track, the round, party tension, how an encounter ends
  - turn.yaml          # stance, the three parts of a turn, rallying
  - manoeuvres.yaml    # range, engagements and getting about
  - checks.yaml        # from building a pool to spending boons and banes
  - harm.yaml          # wounds, criticals, fatigue and stress
  - conditions.yaml
  - equipment.yaml
  - cards.yaml         # what a card is, and the blanks to make one from
  - lines.yaml         # what a line on a card can do
  - basic-cards.yaml   # the cards and reactions that everybody has
  - extra-cards.yaml   # cards of our own: copy one of these
  - stat-blocks.yaml   # ready-made heroes and foes, with their tactics

report:
  fields: [wounds, fatigue, stress, stance]
  side_fields: [tension]
  resources: [actions_left, free_manoeuvres, fortune_points, aggression, cunning, expertise]
  up_next: each(encounter.track where not it.used, it.side)
  position: at
  states:
    unhurt: self.standing and self.wounds == 0
    wounded: self.standing and self.wounds > 0
    knocked_out: self.status == knocked_out
    dead: self.status == dead
    won_over: self.status == won_over
    surrendered: self.status == surrendered
    escaped: self.status == escaped
  survives: self.status != dead
  lasting: [wounds, criticals, fortune_points]
