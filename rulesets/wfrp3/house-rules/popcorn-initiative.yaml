format: 1
name: popcorn-initiative
extends: wfrp3
text: >-
  Whoever has just acted names the next, from any side. The top token of the track still says
  which side opens each round.

triggers:
  popcorn:
    after: slot
    effects:
      - while: actor != none and any(combatants, it.ready)
        do:
          - choose: next_up
            by: actor
            from: combatants where it.ready
            prefer: it.side == actor.side
          - set: {actor: next_up}
          - emit: turn
            with: {actor: actor}
