format: 1
name: A reaction adds a misfortune die, two if trained, and recharges though the attack misses
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {weapon: dagger, armour: [buckler], skills: {weapon_skill: 1}, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {}}
    orc: {block: true, parry: true, dodge: true}
expect:
  - after: roll.check
    that: rolled.misfortune == 5  # Defence 1, block 1, parry 2, dodge 1
  - after: melee_strike
    that: each(orc.cards where it.tokens > 0, it.tokens) == [2, 2, 2]
