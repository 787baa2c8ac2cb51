"""Runs a ruleset's own `checks` on catalog entries, on the cast, and on all that those carry."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rulewright.encounters.inspection import standing
from rulewright.engine.fight import Fight
from rulewright.engine.setup import cast_in_order, make, set_up
from rulewright.engine.things import Thing
from rulewright.language.limits import Refusal
from rulewright.rules.model import Check, Recipe, Ruleset
from rulewright.rules.scene import Member, Scene, Side
from rulewright.rules.terms import Const
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError, Span

#: Whether something is written in a file that the reader can change.
Mine = Callable[[Span], bool]


def failed_checks(ruleset: Ruleset, scene: Scene | None, mine: Mine) -> list[Diagnostic]:
    checker = _Checker(ruleset, mine)
    for recipe in ruleset.catalog.values() if ruleset.checks else ():
        if place := checker.place(recipe):
            # An entry need not be whole by itself: whoever starts from it may give what it lacks.
            with suppress(RulesError, Refusal):
                checker.entry(recipe, place)
    if scene and ruleset.checks:
        with checker.found.caught(), suppress(Refusal):
            fight = standing(scene)
            checker.thing(fight, scene.encounter, fight.encounter, scene.encounter.span)
            for recipe, ids in cast_in_order(scene).items():
                checker.thing(fight, recipe, fight.by_id[ids[0]], recipe.span)
    return list(checker.found)


class _Checker:
    def __init__(self, ruleset: Ruleset, mine: Mine) -> None:
        self.ruleset, self.mine, self.found = ruleset, mine, Findings()
        self.done: set[Recipe] = set()

    def place(self, recipe: Recipe) -> Span | None:
        """Where the reader wrote an entry, or changed one of ours."""
        changes = recipe.node.values.values() if recipe.node else ()
        return next(filter(self.mine, [recipe.span, *(node.span for node in changes)]), None)

    @cached_property
    def _alone(self) -> Fight:
        """One fight in which each entry is made in its turn, since a large game's is slow to prepare."""
        scene = Scene(self.ruleset, self._plain("encounter"), [Side("side", "", self._plain("side"))])
        return Fight(scene, remembered=())

    def entry(self, recipe: Recipe, place: Span) -> None:
        fight, fights = self._alone, recipe.kind is self.ruleset.combatant
        fight.scene.sides[0].members = [Member(recipe.name, recipe.title or recipe.name, recipe, "")] * fights
        fight.clear(0)
        with fight.looking():
            set_up(fight)
        self.thing(fight, recipe, fight.combatants[0] if fights else make(fight, recipe), place)

    def _plain(self, name: str) -> Recipe:
        kind = self.ruleset.kinds[name]
        values = {
            each.name: each.value or Const(each.type, each.span, self.ruleset.blank(each.type))
            for each in kind.stored
        }
        return Recipe(name, kind.span, kind=kind, values=values)

    def thing(self, fight: Fight, recipe: Recipe, thing: Thing, place: Span) -> None:
        if recipe in self.done:
            return
        self.done.add(recipe)
        for check in self.ruleset.checks:
            with self.found.caught():
                if check.kind is recipe.kind:
                    self.found.add(*self._verdict(fight, check, recipe, thing, place))
        for each in (each for each in recipe.things if each.recipe not in self.done):
            fight.refuel()
            inner = each.span if self.mine(each.span) else place
            self.thing(fight, each.recipe, make(fight, each.recipe), self.place(each.recipe) or inner)

    def _verdict(
        self, fight: Fight, check: Check, recipe: Recipe, thing: Thing, place: Span
    ) -> Iterator[Diagnostic]:
        if (not check.when or fight.value(check.when, thing)) and not fight.value(check.that, thing):
            given = (recipe.values.get(field.name) for field in check.fields)
            written = (
                value.span
                for value, field in zip(given, check.fields, strict=True)
                if value and value is not field.value
            )
            message, hint = (fight.value(each, thing) for each in (check.message, check.hint))
            code = check.name.rstrip("_").replace("_", "-")
            found = Diagnostic(
                next(filter(self.mine, written), place), code, message, hint, severity=check.severity
            )
            yield replace(found, related=((check.span, "the ruleset checks this here"),))
