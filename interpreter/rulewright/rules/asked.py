"""The questions of a fight that a tactic can answer."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.rules import effects as fx
from rulewright.rules.model import Action, Choice, Preference, Trigger
from rulewright.rules.reachability import body, parts
from rulewright.rules.scene import Scene
from rulewright.rules.terms import Const, Term


class Asked(NamedTuple):
    #: The keys of a tactic that speak to it, the most particular first.
    keys: list[str]
    entry: Action | Choice | Trigger
    prefer: Preference
    #: What the rule calls the combatant who is asked. It is empty where a side or the gm is.
    who: str


def asked_in(scene: Scene) -> Iterator[Asked]:
    ruleset = scene.ruleset

    def named(who: Term) -> str:
        return who.span.text if who.type is ruleset.combatant and not isinstance(who, Const) else ""

    for unit in (each for each in (*ruleset.rules, *ruleset.events.values()) if each in scene.reach.live):
        if isinstance(unit, Action) and unit.prefer:
            yield Asked([unit.name], unit, unit.prefer, "actor")
            for each in unit.choices:
                yield Asked([f"{unit.name}.{each.name}", each.name], each, each.prefer, "actor")
        elif isinstance(unit, Trigger) and unit.asked and unit.prefer:
            yield Asked([unit.name], unit, unit.prefer, named(unit.asked))
        for part in parts(body(unit)):
            if isinstance(part, fx.Choose) and part.by:
                yield Asked([part.choice.name], part.choice, part.choice.prefer, named(part.by))


def unguided(scene: Scene) -> list[str]:
    """The choices and optional triggers for which nothing says what is best."""
    tactics = {each.tactic for each in scene.recipes} | {each.tactic for each in scene.members}
    found = (
        keys[0]
        for keys, entry, prefer, _ in asked_in(scene)
        if not isinstance(entry, Action)
        and not (entry.node and (entry.node.get("prefer") or entry.node.get("default")))
        and tactics.isdisjoint(prefer.by_tactic)
    )
    return list(dict.fromkeys(found))
