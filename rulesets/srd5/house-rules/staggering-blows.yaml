format: 2
name: staggering-blows
extends: srd5
text: A heavy blow can knock you off your feet.

triggers:
  staggering_blows:
    text: If one blow deals half your hit point maximum, make a DC 15 Constitution save or fall prone.
    after: damage
    when: target.hp > 0 and amount * 2 >= target.max_hp
    effects:
      - emit: saving_throw
        with: {actor: target, ability: con, dc: 15}
        as: footing    # a name by which to read how it went
      - if: not footing.success
        then: [{apply: prone, to: target}]
