format: 1
name: every-feature
text: Nonsense that uses each part of the language once, for the mutation test.
options:
  toughness: {type: int, default: 11}
  weather: {one_of: [clear, foggy], default: clear}
  loud: {type: bool, default: true}
types:
  stat: [might, wits]
dice:
  luck:
    faces: [{}, {boon: 1, count: 2}, {bane: 1}, {boon: 1, again: true}]
kinds:
  blade:
    harm: {type: dice, default: 1d6}
    edge: {type: number, default: 1.5}
  side:
    morale: {type: int, default: 3, min: 0}
  encounter:
    marks: list of int
  combatant:
    vigour: {type: int, default: 9}
    hp: {type: int, default: self.vigour, min: 0, max: self.vigour}
    might: {type: int, default: 2}
    wits: {type: int, default: 1}
    best: stat
    at: {type: point, default: [0, 0]}
    gear: list of blade
    spare: {type: blade, holds: false}
    rival: combatant
    hand: {type: pool, default: {luck: 2}}
    saved: tally
    motto: {type: text, default: Onward}
    scars: map of stat to int
    up: {value: self.hp > 0}
formulas:
  foes:
    of: {c: combatant}
    value: combatants as other where other.up and other.side != c.side
  edge: {of: {c: combatant}, type: number, value: "sum(c.gear, it.edge)"}
tables:
  bonus:
    rows: {0 or less: -1, 1-3: 0, 4+: 1}
phases:
  opening:
    effects:
      - for: c
        in: shuffled(combatants)
        do:
          - set: {c.rival: first(foes(c))}
  round:
    fields: {noise: {type: int, default: 1}}
    steps: [turn]
  turn:
    title: "{actor}'s turn"
    for: actor
    in: sorted(combatants, -it.wits, it.motto)
    when: actor.up
    effects:
      - act: actor
        times: 2
  rest:
    follows: turn
    while: noise < 3
    effects:
      - add: {noise: 1, encounter.marks: round}
actions:
  step:
    phase: turn
    when: actor.rival != none and distance(actor.at, actor.rival.at) > 2
    choose:
      goal: {type: point, valid: "distance(it, actor.at) < 9", default: "toward(actor.at, actor.rival.at, 3)"}
    limit: {times: 1, per: turn}
    prefer: 3
    effects:
      - set: {actor.at: goal}
  strike:
    phase: turn
    choose:
      target: {from: foes(actor), prefer: -it.hp}
      using: stat
      weapon: {from: actor.gear, optional: true}
    effects:
      - roll: to_hit
        dice: 2d20kh1 + actor[using] + bonus(actor.might)
        by: actor
        as: thrown
      - roll: omens
        dice: actor.hand + dice.luck
        by: actor.side
      - let: {margin: to_hit - options.toughness, faces: thrown.faces}
      - match: margin
        rows:
          -1 or less: [{say: "{actor} misses: {faces}, {omens}."}]
          0+:
            - emit: wound
              with:
                victim: target
                amount: weapon.harm if weapon != none else max(1, 1d4 - 1)
              as: blow
            - if: not blow.cancelled and omens.boon > omens.bane
              then:
                - apply: dazed
                  to: target
                  duration: clamp(margin // 2, 1, 3)
                  source: actor
                  with: {depth: 2}
              else:
                - add: {actor.saved: omens}
events:
  wound:
    fields: {victim: combatant, amount: {type: int, min: 0}}
    effects:
      - subtract:
          victim.hp: amount
      - add:
          victim.scars[victim.best]: 1
triggers:
  fog:
    before: roll.to_hit
    when: options.weather == foggy and during.strike != none
    effects:
      - subtract: {rolled: 1d4}
  shrug:
    before: wound
    priority: 2
    optional: victim
    prefer: amount >= victim.hp
    cost: {victim.side.morale: 1}
    effects: [cancel]
  echo:
    after: [gain.dazed, lose.dazed]
    for: friend
    in: who.side.members
    limit: {times: 1, per: round, each: friend}
    effects:
      - choose: cry
        by: chance
        from: [howl, sigh]
      - match: cry
        rows:
          howl:
            - later: turn
              when: event.actor == friend
              do:
                - spawn: knife
                  with: {edge: 2}
                  as: found
                - add: {friend.gear: found}
          sigh:
            - repeat: count(friend.conditions)
              do: [{clear: dazed, from: friend}]
  victory:
    after: turn
    when: count(sides, any(it.members, it.up)) <= 1
    effects:
      - say: "{join(each(combatants, it.name), ', ') if options.loud else text(round, '.')}"
      - end: sides where any(it.members, it.up)
        reason: "{highest(combatants, it.hp)} stands"
modifiers:
  keen: {field: combatant.might, when: "self is brute", add: floor(edge(self)), group: arms}
conditions:
  dazed:
    duration: 2
    again: stack
    ticks: {after: turn, when: actor == bearer}
    forbids: [step]
    fields: {depth: int}
    modifiers:
      dull: {field: combatant.wits, multiply: 1 / (1 + this.depth)}
    triggers:
      reel:
        instead: strike
        when: actor == bearer and stacks(bearer, dazed) > 1
        effects:
          - while: this.depth > 0
            do: [{subtract: {this.depth: 1}}]
          - clear: this
catalog:
  knife:
    kind: blade
    harm: 1d4!
    actions:
      this:
        phase: turn
        choose: {mark: foes(actor)}
        cost: {actor.gear: this}
        prefer: mean(this.harm) - 2
        effects:
          - emit: wound
            with:
              victim: mark
              amount: more_dice(this.harm, 2)
  dirk: {from: knife, edge: inherited + 1}
  brute: {kind: combatant, vigour: 2d6 + 4, gear: [knife, {from: dirk, harm: 1d8}], tactic: wild}
tactics:
  wild: {strike: inherited + 1, strike.target: it.hp, shrug: false}
report:
  fields: [hp]
  position: at
  states: {up: self.up, down: not self.up}
