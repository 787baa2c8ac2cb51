format: 1
name: Initiative is a Dexterity check, rolled once, and surprise gives it disadvantage
ruleset: srd5
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      ada: {dex: 14}
      bo: {surprised: true}
      cy: {conditions: [invisible]}
  monsters:
    tactic: idle
    members:
      thug: {dex: 8}
script:
  opening:
    ada: {initiative: 9}
    bo: {initiative: {faces: [20, 3]}}
    cy: {initiative: {faces: [2, 15]}}
    thug: {initiative: 12}
expect:
  - ada.initiative == 11 and bo.initiative == 3 and cy.initiative == 15 and thug.initiative == 11
  - each(history.turn, it.actor) == [cy, ada, thug, bo, cy, ada, thug, bo]
