format: 1
name: Shield turns a hit into a miss, lasts until the caster's turn, and stops magic missile
ruleset: srd5
options: {initiative_scores: true}
seed: 1
rounds: 3
sides:
  party:
    tactic: idle
    members:
      mira: {from: wizard}
  monsters:
    tactic: idle
    members:
      thug: {attacks: 2, at: [5, 0]}
      mage: {spells: [magic_missile], slots: {1: 1}, at: [30, 0]}
script:
  round 1:
    thug: {turn: [attack, attack], to_hit: [14, 14]}
    mira: {cast_shield: true}
  round 2:
    mage: {turn: cast}
    mira: {shield_against_missiles: true}
expect:
  - mira.hp == 8 and mira.slots[1] == 0
  - count(history.cast where it.actor == mira) == 2
  - {after: round, round: 1, that: mira.ac == 17}
  - mira.ac == 12
