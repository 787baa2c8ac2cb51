format: 2
ruleset: brawl
seed: 2
house_rules:
  - catalog:
      stray: {kind: combatant, hp: 3, punch: 2d4rr1}
    triggers:
      whistle:
        after: round
        limit: 1
        effects:
          - {spawn: stray, name: "Stray of round {round}", side: last(sides)}
          - say: "{count(flatten(each(sides, it.members)))} are in the yard."
sides:
  crew: {members: {ada: {hp: 14, punch: 2d6min2}}}
  thugs: {members: {thug: {hp: 7 (2d6), punch: 1d4e4}}}
