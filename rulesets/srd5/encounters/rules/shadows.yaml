format: 1
name: A shadow drains Strength, and kills at 0
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      ada: {hero: true, max_hp: 50, str: 6}
  monsters:
    tactic: idle
    members:
      shadow: {from: shadow, at: [5, 0]}
script:
  round 1:
    shadow: {turn: attack, to_hit: 15, drained: 4}
  round 2:
    shadow: {turn: attack, to_hit: 15, drained: 2}
expect:
  - {after: round, round: 1, that: ada.str == 2}
  - ada.dead
