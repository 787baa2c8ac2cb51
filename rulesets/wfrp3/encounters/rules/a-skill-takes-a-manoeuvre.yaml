format: 1
name: A skill check with no card takes a manoeuvre, and leaves the action
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {agility: 4, skills: {stealth: 1}}
  foes:
    tactic: idle
    members:
      orc: {}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: use_skill, check: {}}
    gm: {skill_asked: stealth, difficulty_set: average}
expect:
  - after: roll.check
    that: rolled == 4 * dice.characteristic + dice.expertise + 2 * dice.challenge
  - hero.actions_left == 1 and hero.free_manoeuvres == 0
