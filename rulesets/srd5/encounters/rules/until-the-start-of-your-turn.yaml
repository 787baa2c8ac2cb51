format: 1
name: Ray of frost slows until the caster's next turn starts
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 2
sides:
  party:
    tactic: idle
    members:
      mira: {from: wizard}
  monsters:
    tactic: idle
    members:
      thug: {max_hp: 50, at: [60, 0]}
script:
  round 1:
    mira: {turn: {action: cast, spell: ray_of_frost}, to_hit: 15}
    thug: {turn: approach}
expect:
  - thug.at == [40, 0]
  - {before: turn, round: 2, when: actor == mira, that: thug.speed == 20}
  - {after: start_of_turn, round: 2, that: thug.speed == 30}
