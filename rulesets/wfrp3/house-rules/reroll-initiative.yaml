format: 1
name: reroll-initiative
extends: wfrp3
text: The track is cleared and rolled anew each round, by everyone still standing.

triggers:
  reroll_the_track:
    before: round
    when: round > 1 and encounter.mode != story
    effects:
      - set: {encounter.tokens: "[]"}
      - for: member
        in: combatants where it.standing
        do:
          - emit: initiative_check
            with: {actor: member}
