# The fight that check.py measures. It sets the hero's class, the levels and the foes. It also gives the value
# of each `let` below as the fight runs, so that one compiled fight serves for every trial.
format: 2
ruleset: srd5
rounds: 30
house_rules:
  - combatant:
      on_trial: bool
      casts: map of text to int
    triggers:
      go_without:
        before: join_fight
        priority: 1
        when: actor.on_trial
        effects:
          - let: {dropped: actor.name}
          - set:
              actor.spells: actor.spells where it.name != dropped
              actor.powers: actor.powers where it.name != dropped
              actor.features: actor.features where it.name != dropped
      toughen:
        before: join_fight
        when: not actor.hero
        effects:
          - let: {percent: actor.max_hp}
          - set: {actor.max_hp: "max(1, actor.max_hp * percent // 100)"}
          - set: {actor.hp: actor.max_hp}
      own_dice:
        before: start_of_turn
        priority: 1000
        effects:
          - let: {seeded: actor}
      count_casts:
        before: cast
        priority: 1000
        when: actor.on_trial
        effects: [add: {"actor.casts[spell.name]": 1}]
sides:
  party:
    members:
      hero: {from: wizard, on_trial: true}
      guard: {from: fighter, at: [10, 10]}
      scout: {from: rogue, at: [0, 15]}
  foes:
    members:
      leader: {from: ogre, at: [60, 0]}
      follower: {from: bandit, count: 2, at: [60, 30]}
