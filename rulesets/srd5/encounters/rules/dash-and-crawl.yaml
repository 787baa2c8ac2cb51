format: 1
name: Dashing doubles movement, crawling halves it and standing up takes half
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    members:
      runner: {}
      crawler: {conditions: [prone]}
      riser: {conditions: [prone]}
      diver: {}
  monsters:
    tactic: idle
    members:
      wall: {at: [200, 0]}
script:
  round 1:
    runner: {turn: [dash, approach]}
    crawler: {turn: approach}
    riser: {turn: [stand_up, approach]}
    diver: {turn: [{action: move, to: [6, 8]}, drop_prone]}
expect:
  - runner.at == [60, 0]
  - crawler.at == [15, 0] and has(crawler, prone)
  - riser.at == [15, 0] and not has(riser, prone)
  - diver.movement == 20 and has(diver, prone)
