format: 1
name: Words at the toll gate
text: >-
  A social encounter. The gate is shut for the night, and the keeper and his clerk would rather
  the party paid double or went away. Whichever side is won over first gives in.
ruleset: wfrp3
encounter: {mode: social}

sides:
  party:
    heroes: true
    members:
      envoy: {from: envoy}
      apprentice: {from: apprentice, resolve: 4}
  gatehouse:
    members:
      keeper: {from: toll_keeper, nemesis: true, fellowship: 4}
      clerk: {from: toll_keeper, willpower: 2, cunning: 2, cards: [make_a_case]}
