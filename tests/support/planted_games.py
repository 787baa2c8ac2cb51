"""A small game, and house rules for it in each of which `prefer` hides the better play."""

from textwrap import dedent

RING = """
    format: 2
    name: ring
    combatant:
      hp: {type: int, default: 12, min: 0}
      punch: {type: dice, default: 1d4}
      up: {value: self.hp > 0}
    formulas:
      foes: {of: {c: combatant}, value: combatants where it.up and it.side != c.side}
    phases:
      round: {steps: [turn]}
      turn: {for: actor, in: shuffled(combatants), when: actor.up, effects: [act: actor]}
    actions:
      jab:
        phase: turn
        choose: {target: foes(actor)}
        effects: [{emit: hurt, with: {by: actor, who: target, amount: actor.punch}}]
    events:
      hurt:
        fields: {by: combatant, who: combatant, amount: int}
        effects: [subtract: {who.hp: amount}]
    triggers:
      over:
        after: turn
        when: any(sides, not any(it.members, it.up))
        effects: [end: sides where any(it.members, it.up)]
    report:
      states: {up: self.up, down: not self.up}
"""
DUEL = "{red: {members: {ann: {}}}, blue: {members: {bob: {hp: 16}}}}"

#: By name: the rules, the sides, the question whose answer has to change, and a budget that is enough.
PLANTED = {
    "an action that is never taken": (
        """
        actions:
          hook:
            phase: turn
            prefer: 0
            choose: {target: foes(actor)}
            effects: [subtract: {target.hp: 1d10}]
        """,
        DUEL,
        "hook",
        500,
    ),
    "an action that pays only at the right moment": (
        """
        actions:
          rally:
            phase: turn
            prefer: 0
            limit: 1
            effects: [set: {actor.hp: 24 if actor.hp <= 5 else 1}]
        """,
        DUEL,
        "rally",
        6000,
    ),
    "two actions that pay only together": (
        """
        conditions: {loaded: {}}
        actions:
          load: {phase: turn, prefer: 0, when: not has(actor, loaded), effects: [{apply: loaded, to: actor}]}
          shoot:
            phase: turn
            prefer: 0
            when: has(actor, loaded)
            choose: {target: foes(actor)}
            effects: [{clear: loaded, from: actor}, subtract: {target.hp: 4d8}]
        """,
        DUEL,
        "shoot",
        2000,
    ),
    "a condition that has to be kept on every foe": (
        """
        conditions: {dazed: {duration: 8, forbids: all}}
        actions:
          daze: {phase: turn, prefer: 0, choose: {target: foes(actor)}, effects: [{apply: dazed, to: target}]}
        """,
        "{red: {members: {ann: {hp: 30}}}, blue: {members: {ox: {hp: 20, count: 3}}}}",
        "daze.target",
        1000,
    ),
    "an optional trigger that is turned down": (
        """
        triggers:
          block: {before: hurt, optional: who, prefer: false, limit: {times: 1, each: who}, when: amount > 1,
                  effects: [set: {amount: 0}, add: {who.hp: 10}]}
        """,
        DUEL,
        "block",
        500,
    ),
    "an optional trigger that is best kept for a heavy blow": (
        """
        triggers:
          parry: {before: hurt, optional: who, limit: {times: 1, each: who}, effects: [cancel]}
        actions:
          jab:
            effects:
              - emit: hurt
                with: {by: actor, who: target, amount: 30 if round == 3 and actor.wild else actor.punch}
        combatant: {wild: bool}
        """,
        "{red: {members: {ann: {}}}, blue: {members: {bob: {hp: 10, punch: 1, wild: true}}}}",
        "parry",
        6000,
    ),
    "a word that depends on the foe": (
        """
        combatant: {guard: {one_of: [high, low]}}
        actions:
          jab:
            choose: {aim: [head, legs]}
            effects:
              - subtract: {target.hp: 1d8 if (aim == head) == (target.guard == low) else 0}
              - {choose: next, by: chance, from: [high, low]}
              - set: {target.guard: next}
        """,
        DUEL,
        "jab.aim",
        8000,
    ),
    "a number that is typed in": (
        """
        actions:
          jab:
            effects:
              - {choose: force, by: actor, type: int, default: 0, valid: it >= 0 and it <= 3}
              - subtract: {target.hp: 1d4 + force}
        """,
        DUEL,
        "force",
        1000,
    ),
    "the dangerous target": (
        "actions: {jab: {choose: {target: {prefer: it.hp}}}}",
        """{red: {members: {ann: {hp: 30, punch: 1d8}}},
            blue: {members: {ox: {hp: 25, punch: 1}, imp: {hp: 4, punch: 2d6}}}}""",
        "jab.target",
        500,
    ),
    "a place out of sight on a map": (
        """
        combatant: {at: point, lobs: bool}
        report: {position: at}
        actions:
          jab: {choose: {target: foes(actor) where in_sight(actor, it) or actor.lobs}}
          step:
            phase: turn
            prefer: 0
            limit: 1
            choose: {spot: reachable(actor, 10, [])}
            effects: [set: {actor.at: spot}]
        """,
        """{red: {members: {ann: {at: A, lobs: true}}}, blue: {members: {bob: {hp: 16, at: B}}}}
map:
  sketch: |
    .........
    .A......B
    ..####...
    ..#......
    ..#......""",
        "step",
        2000,
    ),
}


def ring(write, rules="", sides=DUEL):
    """Writes an encounter in the ring, with these rules over it, and gives its name."""
    write("ring.yaml", RING)
    write("rules.yaml", "format: 2\nextends: ring.yaml\n" + dedent(rules))
    return write("bout.yaml", f"format: 2\nruleset: rules.yaml\nsides: {sides}\n")
