"""A game that the workbench has never heard of, with a map, areas, costs and a limit, and a fight of it."""

RULES = """
    format: 2
    name: raid
    options:
      diagonal_cost: {type: number, default: 1}
    kinds:
      charm:
        toll: int
      combatant:
        grit: {type: int, default: 10, min: 0, max: 10}
        at: point
        pep: {type: int, default: 2}
        sparks: {type: int, default: 3}
        charms: list of charm
    conditions:
      singed: {}
    catalog:
      flick: {kind: charm}
      bolt: {kind: charm, toll: 1}
      imp: {kind: combatant, grit: 4}
    phases:
      round: {steps: [go]}
      go:
        for: actor
        in: sorted(combatants, -it.sparks)
        when: actor.grit > 0
        effects: [act: actor]
    actions:
      hop:
        phase: go
        prefer: 0
        choose:
          to: {type: point, default: actor.at, valid: "gap(actor, it) == 5 and is_free(actor, it)"}
        effects: [set: {actor.at: to}]
      zap:
        phase: go
        choose:
          charm: actor.charms
          target: combatants where it.side != actor.side and it.grit > 0
        cost: {actor.pep: 1, actor.sparks: charm.toll}
        effects:
          - {roll: sting, dice: 1d6, by: actor}
          - {emit: scorch, with: {victim: target, heat: sting}}
      blast:
        phase: go
        prefer: 0
        limit: {times: 2, each: actor}
        choose:
          centre: {type: point, default: actor.at}
        effects:
          - for: victim
            in: in_circle(centre, 5)
            do: [{emit: scorch, with: {victim: victim, heat: 3}}]
    events:
      scorch:
        fields: {by: combatant, victim: combatant, heat: int}
        effects:
          - subtract: {victim.grit: heat}
          - say: "{victim} is scorched for {heat}."
    triggers:
      over:
        after: go
        when: count(sides where any(it.members, it.grit > 0)) == 1
        effects:
          - end: first(sides where any(it.members, it.grit > 0))
    report:
      fields: [grit]
      position: at
      states: {hale: self.grit > 0}
      survives: self.grit > 0
"""
FIGHT = """
    format: 2
    name: The raid
    ruleset: rules.yaml
    seed: 1
    map:
      sketch: |
        A...#...
        ..BC#...
        ....#..S
        ........
    sides:
      coven:
        members:
          wyn: {at: A, charms: [flick, bolt], sparks: 5}
      pests:
        members:
          bob: {from: imp, at: B, sparks: 1}
          cob: {from: imp, at: C, sparks: 2}
"""
