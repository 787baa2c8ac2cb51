"""What can be told of things before any fight: what they leave out, and the ruleset's estimates."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulewright.engine.fight import Fight
from rulewright.engine.setup import set_up
from rulewright.engine.things import Thing
from rulewright.language.formatting import plain_words, proper_name, shown
from rulewright.language.limits import Refusal
from rulewright.rules.model import Recipe, Ruleset
from rulewright.rules.scene import Scene
from rulewright.rules.terms import Const
from rulewright.source.diagnostics import RulesError


def standing(scene: Scene, seed: int = 0) -> Fight:
    """A fight in which everybody is made, and nothing has happened yet."""
    fight = Fight(scene, remembered=())
    fight.clear(seed)
    try:
        with fight.looking():
            set_up(fight)
    except Refusal as refusal:
        raise fight.fault(refusal, scene.encounter.span) from None
    return fight


def left_out(ruleset: Ruleset, recipes: Iterable[Recipe]) -> dict[str, list[str]]:
    """What these things and all that they carry leave out of their source, by their names.

    A carried thing with no name of its own speaks for whatever carries it.
    """
    found: dict[str, list[str]] = {}
    fields = {field.owner: field for field in ruleset.report.left_out}
    reached = [(each, _name(each) or proper_name(each.span.text)) for each in recipes if fields]
    seen = {recipe for recipe, _ in reached}
    for recipe, name in reached:
        if (field := fields.get(recipe.kind)) and (value := recipe.values.get(field.name)):
            for part in reversed(list(value.walk())):
                if isinstance(part, Const) and isinstance(part.value, str) and part.value:
                    found[name] = list(dict.fromkeys([*found.get(name, ()), part.value]))
        new = [each.recipe for each in recipe.things if each.recipe not in seen]
        seen.update(new)
        reached += [(each, _name(each) or name) for each in new]
    return found


def _name(recipe: Recipe) -> str:
    origin = next(iter(recipe.lineage), recipe)
    return origin.title or (proper_name(origin.name) if recipe.lineage else "")


def left_out_of(scene: Scene) -> dict[str, list[str]]:
    """The same for a fight, less what the opening takes from its cast: a feature of a later level."""
    found, lost = left_out(scene.ruleset, scene.recipes), set[str]()
    if found:
        fight = Fight(replace(scene, expectations=[]))
        with suppress(RulesError, Refusal):
            with fight.looking():
                set_up(fight)
            before = _omissions(fight)
            fight.reset()
            fight.run(0, 0)
            lost = before - _omissions(fight)
    kept = {name: [each for each in omissions if each not in lost] for name, omissions in found.items()}
    return {name: omissions for name, omissions in kept.items() if omissions}


def _omissions(fight: Fight) -> set[str]:
    fields = {field.owner: field for field in fight.scene.ruleset.report.left_out}
    found, seen, waiting = set[str](), set[Thing](), list[Any](fight.combatants)
    for each in waiting:
        if isinstance(each, list):
            waiting += each
        elif isinstance(each, Thing) and each not in seen:
            seen.add(each)
            waiting += vars(each).values()
            value = each.stored(fields[each.kind].name) if each.kind in fields else []
            found.update([value] if isinstance(value, str) else value)
    return found


def estimates(scene: Scene, seed: int) -> dict[str, dict[str, Any]]:
    """The label and value of each that applies."""
    found: dict[str, dict[str, Any]] = {}
    if wanted := scene.ruleset.report.estimates:
        fight = standing(scene, seed)
        for each in wanted:
            if not each.when or fight.value(each.when):
                value = fight.value(each.value)
                plain = value if isinstance(value, bool | int | float | str) else shown(value)
                found[each.name] = {"label": each.label or plain_words(each.name), "value": plain}
    return found
