format: 1
name: Closing time
ruleset: brawl

sides:
  sailors:
    members:
      sailor: {count: 5}
  dockers:
    members:
      docker: {count: 5}
