format: 1
name: Trouble at the docks
ruleset: brawl

sides:
  crew:
    members:
      ada: {hp: 9, punch: 1d8}
  thugs:
    members:
      thug: {hp: 1d4+1, count: 2}
