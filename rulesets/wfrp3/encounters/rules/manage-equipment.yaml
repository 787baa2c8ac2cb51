format: 1
name: Changing weapons is a manoeuvre
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: longbow, spare_weapons: [dagger], engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: [manage_equipment, melee_strike], check: {success: 1}}
expect:
  - orc.wounds == 4
  - first(hero.spare_weapons) is longbow
  - hero.free_manoeuvres == 0
