format: 1
name: Sides are allies only if each names the other
ruleset: warband
seed: 1
rounds: 1
sides:
  red:
    tactic: idle
    morale: 12
    allies: [blue, green]
    members:
      ash: {at: [0, 0]}
  blue:
    tactic: idle
    morale: 12
    allies: [red]
    members:
      birch: {at: [5, 0]}
  green:
    tactic: idle
    morale: 12
    members:
      cedar: {at: [0, 5]}
expect:
  - foes(ash) == [cedar] and foes(birch) == [cedar]
  - foes(cedar) == [ash, birch]
