"""What can be said of the things in a question, in any game: their fields, conditions and distances."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from rulewright.analysis.tuning.clauses import Feature
from rulewright.encounters.encounter import Encounter
from rulewright.engine.fight import Fight
from rulewright.rules.checker.expressions import loose
from rulewright.rules.checker.scope import Scope
from rulewright.rules.model import Field, Kind, Recipe
from rulewright.rules.terms import Const, Term, Var, conjuncts
from rulewright.rules.types import BOOL, DICE, NUMBERS, POINT, OneOf, Type
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.nodes import loose_scalar

#: The names that a question has at hand, each with its type.
Subjects = tuple[tuple[str, Type], ...]
#: A distance that stands for there being nobody.
_FAR = 1000


class Reading(NamedTuple):
    """Something to note at each question. Tests and amounts are made from the values that it takes."""

    feature: Feature
    sort: Literal["number", "test", "word", "conditions", "entry"]
    #: The subjects that it reads.
    needs: tuple[str, ...]


def is_in_rules(encounter: Encounter, entry: Recipe) -> bool:
    """Whether a ruleset or a house rule has it, and not just the encounter."""
    return any(
        layer.path and entry.span.source.path in layer.files for layer in encounter.context.stack.layers
    )


class Features:
    def __init__(self, encounter: Encounter) -> None:
        self._context, self._ruleset, self._reach = (
            encounter.context,
            encounter.ruleset,
            encounter.scene.reach,
        )
        report, combatant = self._ruleset.report, self._ruleset.combatant
        points = (each for each in combatant.stored if each.type is POINT)
        self._position = report.position or next(points, None)
        self._gap = "gap" if encounter.scene.map else "distance"
        # The first state is the healthy one, and its first test is whether someone is in the fight at all.
        active = next(iter(report.states.values()), report.survives)
        self._active = conjuncts(active)[0].span.text if active else "true"
        self._is_in_rules = cache(partial(is_in_rules, encounter))
        self._vars: dict[str, Var] = {}
        self.readings, self._term = cache(self._readings), cache(self._checked)

    def value(self, fight: Fight, reading: Reading, subjects: Subjects, given: dict[str, Any]) -> Any:
        """None where a subject is, and where the reading is at fault."""
        term = self._term(reading.feature.text, tuple(each for each in subjects if each[0] in reading.needs))
        if term and all(given[name] is not None for name in reading.needs):
            with suppress(RulesError):
                value = fight.evaluate(term, {self._vars[name]: given[name] for name in reading.needs})
                if reading.sort != "entry":
                    return value
                # An entry of the encounter's own would keep the tactic from being checked alone.
                return value.origin.name if value.origin and self._is_in_rules(value.origin) else None
        return None

    def _checked(self, text: str, subjects: Subjects) -> Term | None:
        node, scope = loose_scalar("a feature", text), Scope(self._context).without_dice("a `prefer`")
        findings = self._context.findings = Findings()
        for name, type_ in subjects:
            scope = scope.given(self._vars.setdefault(name, Var(name)), type_, node.span)
        term = loose(node, scope)
        return None if findings.failed else term

    def _readings(self, subjects: Subjects, who: str) -> list[Reading]:
        """`who` is the subject who is asked, if one is. What is simplest to say comes first."""
        found = [each for name, type_ in subjects for each in self._own(name, name, type_)]
        found.append(Reading(Feature("round", trait="round"), "number", ()))
        found += self._own("encounter", "", self._ruleset.encounter)
        if dict(subjects).get(who) is self._ruleset.combatant:
            found += [*self._own(f"{who}.side", who, self._ruleset.side), *self._company(subjects, who)]
        own = {who: "self", f"{who}.side": "side"} if who else {}
        return [
            each._replace(
                feature=each.feature._replace(subject=own.get(each.feature.subject, each.feature.subject))
            )
            for each in found
        ]

    def _own(self, text: str, name: str, type_: Type) -> Iterator[Reading]:
        needs = (name,) if name else ()
        if not isinstance(type_, Kind):
            yield from _plain(Feature(text, text), type_, needs)
            return
        shown = [*self._ruleset.report.fields, *self._ruleset.report.side_fields]
        for field in sorted(
            filter(self._may_vary, type_.fields.values()), key=lambda each: each not in shown
        ):
            yield from _plain(Feature(f"{text}.{field.name}", text, field.name), field.type, needs)
        if type_ is self._ruleset.combatant:
            yield Reading(Feature(f"{text}.conditions", text), "conditions", needs)
        if type_ is self._ruleset.combatant or type_.declared:
            yield Reading(Feature(text, text), "entry", needs)

    def _may_vary(self, field: Field) -> bool:
        if field.derived or field.modifiers or field in self._reach.changed:
            return True
        recipes = (each for each in self._reach.live if isinstance(each, Recipe) and each.kind is field.owner)
        starts = {each.values.get(field.name) for each in recipes}
        return not all(isinstance(each, Const) for each in starts) or len(starts) > 1

    def _company(self, subjects: Subjects, who: str) -> Iterator[Reading]:
        """How many friends and foes are left, and how far apart things are."""
        other = next(name for name in ("foe", "other", "another") if name not in dict(subjects))
        active = re.sub(r"\bself\b", other, self._active)
        active = f"({active})" if re.search(r"\b(or|if)\b", active) else active
        foe = f"{other}.side != {who}.side and {active}"

        def number(text: str, subject: str, trait: str) -> Reading:
            return Reading(Feature(text, subject, trait), "number", tuple({who: 0, subject or who: 0}))

        yield number(f"count(combatants as {other}, {foe})", "", "number of foes left")
        friend = re.sub(rf"\b{other}\b", "friend", active)
        yield number(f"count({who}.side.members as friend, {friend})", "", "number left on its side")
        for name, type_ in subjects:
            if type_ is self._ruleset.combatant and name != who:
                feature = Feature(f"{name}.side == {who}.side", name, "on the same side")
                yield Reading(feature, "test", (who, name))
            if not self._position or type_ not in (self._ruleset.combatant, POINT):
                continue
            if type_ is POINT and self._position.type is not POINT:
                continue
            if name != who:
                yield number(self._apart(who, name, type_), name, "distance")
            if name == who or type_ is POINT:
                nearest = (
                    f"min(combatants as {other}, {self._apart(other, name, type_)} if {foe} else {_FAR})"
                )
                yield number(nearest, name, "distance to the nearest foe")
            if self._gap == "gap" and (name == who or type_ is POINT):
                seen = f"count(combatants as {other}, {foe} and in_sight({other}, {name}))"
                yield number(seen, name, "number of foes in sight")

    def _apart(self, who: str, name: str, type_: Type) -> str:
        assert self._position
        if self._gap == "gap":
            return f"gap({who}, {name})"
        here, there = (f"{each}.{self._position.name}" for each in (who, name))
        if self._position.type is not POINT:
            return f"abs({here} - {there})"
        return f"distance({here}, {name if type_ is POINT else there})"


def _plain(feature: Feature, type_: Type, needs: tuple[str, ...]) -> Iterator[Reading]:
    if type_ in NUMBERS:
        yield Reading(feature, "number", needs)
    elif type_ is DICE:
        yield Reading(feature._replace(text=f"mean({feature.text})"), "number", needs)
    elif type_ is BOOL or isinstance(type_, OneOf):
        yield Reading(feature, "test" if type_ is BOOL else "word", needs)
