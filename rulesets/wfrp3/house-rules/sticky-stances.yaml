format: 1
name: sticky-stances
extends: wfrp3
text: A shift that crosses neutral, from one side of the meter to the other, costs 1 more stress.

triggers:
  sticky_stance:
    before: shift_stance
    when: actor.stance * (actor.stance + spaces) < 0
    effects:
      - add: {stress: 1}
