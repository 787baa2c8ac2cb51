"""Function caching: a costly term is looked up by the values that it reads.

Nothing is ever invalidated, since all that can change is in the key. So an answer serves every later fight
that has the same things in it, and tactics soon weigh only what they have never seen.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rulewright.compiler.layout import Layout, Memo
from rulewright.compiler.passes.memoize import PURE, Name, key_of
from rulewright.language import operations
from rulewright.rules import terms as t
from rulewright.rules.model import Field, Formula, Kind
from rulewright.rules.terms import BEARER, SELF, THIS, Term
from rulewright.rules.types import BOOL, COUNTS, INT, POINT, ListOf, MapOf

#: A name, and the fields that are read from it in turn.
Path = tuple[Any, ...]
#: The attribute of a combatant that has a bit for each condition that it has.
MARKS = "marks"
# Costs, in steps of Python's interpreter.
_CALL, _LOOK_UP, _PASSES = 16, 8, 5


@dataclass(slots=True)
class Inputs:
    """All that a term's value depends on."""

    paths: dict[Path, Term] = field(default_factory=dict)
    #: Tests that cannot be part of a key, but are always worked out, so that their answers can.
    tests: tuple[Term, ...] = ()
    cost: float = 1


class ResultCache:
    def __init__(self, layout: Layout, optimised: Callable[[Term], Term], fields: bool) -> None:
        """With `fields`, a combatant keeps the value of each field that depends on itself alone."""
        self._layout, self._optimised, self._fields = layout, optimised, fields
        self._inputs: dict[Term | Formula, Inputs | None] = {}
        self._sources: dict[Field, set[Field] | None] = {}
        ruleset = layout.ruleset
        spawned = (event for event in ruleset.events.values() if event.sort == "spawn")
        #: The kinds whose things do not outlive a fight, and so would make poor keys.
        self._passing = {ruleset.kinds[each.subject] for each in spawned if each in layout.reach.live}
        self._passing = (self._passing - {ruleset.combatant}) | {ruleset.dose}

    def key(self, term: Term) -> Inputs | None:
        """What to look a term up by, if that is a good deal quicker than working it out."""
        if term.size < 3 or not (inputs := self._of(term)):
            return None
        parts = [*inputs.paths.values()]
        reading = sum(_cost_in_key(each) + 2 for each in parts) + 4 * len(inputs.tests)
        return inputs if inputs.cost > 1.4 * (reading + _LOOK_UP * min(2, len(parts))) + 4 else None

    def sources(self, kept: Field) -> set[Field] | None:
        """If a combatant keeps a field's value: the stored fields that it rests on, besides what is held."""
        if kept not in self._sources:
            self._sources[kept] = None
            if self._fields and kept.owner is self._layout.ruleset.combatant and not self._layout.plain(kept):
                self._sources[kept] = self._own_sources(kept)
        return self._sources[kept]

    def _own_sources(self, kept: Field) -> set[Field] | None:
        found, changed, plain = {kept}, self._layout.reach.changed, self._layout.plain
        modifying = (term for each in self._layout.modifiers(kept) for term in (each.when, each.value))
        for term in filter(None, [kept.value if kept.derived else None, kept.low, kept.high, *modifying]):
            if not (inputs := self._of(self._optimised(term))) or inputs.tests:
                return None
            for root, *steps in inputs.paths:
                read = steps[0][0] if steps and steps[0] != MARKS else None
                if len(steps) > 1 or root not in (SELF, BEARER, THIS):
                    return None
                if read and root is THIS and (read in changed or read.name == "duration" or not plain(read)):
                    return None
                found |= (self.sources(read) or {read}) if read and root is not THIS else set()
        return None if kept is self._layout.ruleset.report.position else found

    def _of(self, term: Term) -> Inputs | None:
        if term not in self._inputs:
            self._inputs[term] = None if term.rolls else self._work_out(term)
        return self._inputs[term]

    def _work_out(self, term: Term) -> Inputs | None:
        match term:
            case t.Const() | t.Option() | t.State(name="sides" | "encounter"):
                return Inputs()
            case t.State(name="combatants") if not self._layout.growing:
                return Inputs()
            case t.Variable() | t.EventField() | t.State():
                return self._as_a_key(term)
            case t.Read() if not self._steady(term):
                return self._as_a_key(term)
            case t.Reduced(how="any", items=t.Doses(who=who)):
                return self._as_a_key(t.Attribute(INT, term.span, who, MARKS))
            case t.Reduced(how="any", items=t.Call(body=operations.doses, arguments=(who, *which))):
                return self._joined([t.Attribute(INT, term.span, who, MARKS), *which], 2 * _CALL)
            case t.Attribute() if term.name == MARKS:
                return self._as_a_key(term)
            case t.Compare(right=t.Const(value=None)) if _path(term.left):
                return None  # What this guards would be read for the key all the same.
            case t.FormulaCall():
                return self._through(term)
            case t.Bind() | t.Where() | t.Each() | t.Ranked():
                return self._within(term)
            case t.Conditional():
                return self._joined(term.args[:1], 1, term.args[1:])
            case t.Logic():
                return self._joined(term.args[:1], 1, term.args[1:])
            case t.TableCall() if all(isinstance(row, t.Const) for _, _, row in term.table.rows):
                return self._joined(term.args, _LOOK_UP)
            case t.Call() if term.purity == "pure":
                return self._joined(term.args, 6 if term.body in (min, max) else _CALL)
            case t.Arithmetic():
                return self._joined(term.args, 3 * _CALL if term.type in COUNTS else 7 if term.limited else 2)
        return self._joined(term.args, 1.5) if isinstance(term, PURE | t.Read) else None

    def _steady(self, read: t.Read) -> bool:
        layout, kept = self._layout, read.field
        if not isinstance(kept.owner, Kind) or kept.owner in self._passing or kept.owner.parent:
            return False
        if kept.fixed:
            return kept.name == "side" or (kept.name in ("members", "name") and not layout.growing)
        placed = kept is layout.ruleset.report.position
        return layout.steady(kept) and layout.plain(kept) and not placed

    def _as_a_key(self, term: Term) -> Inputs | None:
        held = term.type.item if isinstance(term.type, ListOf) else getattr(term.type, "value", term.type)
        unfit = held is POINT or isinstance(held, ListOf | MapOf) or held in self._passing
        reads = (part.field for part in term.walk() if isinstance(part, t.Read) and not _stored(part))
        if unfit or not (path := _path(term)):
            return None
        if not all(self._layout.plain(each) or self.sources(each) for each in reads):
            return None
        return Inputs({path: term}, cost=term.size)

    def _joined(self, always: Any, cost: float, sometimes: Any = ()) -> Inputs | None:
        whole = Inputs(cost=cost)
        for part in always:
            if inputs := self._of(part):
                whole.paths |= inputs.paths
                whole.tests += inputs.tests
                whole.cost += inputs.cost
            elif part.type is BOOL and not _tests_for_none(part):
                whole.tests += (part,)
            else:
                return None
        for part in sometimes:
            if not (inputs := self._of(part)) or inputs.tests:
                return None
            whole.paths |= inputs.paths
            whole.cost += inputs.cost * 0.6
        return whole

    def _within(self, term: t.Binder) -> Inputs | None:
        first, inner = self._joined(term.args[:1], 2), self._joined((), 0, term.args[1:])
        if not (first and inner):
            return None
        inner.paths.pop((term.var,), None)
        if any(path[0] is term.var for path in inner.paths):
            return None
        passes = 1 if isinstance(term, t.Bind) else min(_PASSES, self._layout.longest(term.args[0]))
        return Inputs(first.paths | inner.paths, first.tests, first.cost + passes * (inner.cost / 0.6 + 3))

    def _through(self, term: t.FormulaCall) -> Inputs | None:
        """Those of a formula's body, in terms of what it is given."""
        formula = term.formula
        if formula not in self._inputs:
            self._inputs[formula] = None  # It may call itself.
            self._inputs[formula] = self._of(self._optimised(formula.value)) if formula.value else None
        if not (inner := self._inputs[formula]) or inner.tests:
            return None
        names: list[object] = [var for var, _ in formula.parameters]
        if isinstance(formula, Memo):
            names = [key_of(formula.given)] if formula.given else []
        given = dict(zip(names, term.arguments, strict=True))

        def outside(part: Term) -> Term:
            return given.get(key_of(part), part) if isinstance(part, Name) else part.mapped(outside)

        cost = _LOOK_UP if isinstance(formula, Memo) else _CALL + inner.cost
        return self._joined(map(outside, inner.paths.values()), cost)


def _tests_for_none(test: Term) -> bool:
    return any(isinstance(part, t.Const) and part.value is None for part in test.walk())


def _stored(read: t.Read) -> bool:
    return read.base and not read.field.derived


def _path(term: Term) -> Path | None:
    if isinstance(term, t.Read | t.Attribute):
        step = (term.field, term.base) if isinstance(term, t.Read) else term.name
        return (*owner, step) if (owner := _path(term.owner)) else None
    if isinstance(term, t.State | t.During):
        return (term.name if isinstance(term, t.State) else term.event,)
    return (key_of(term),) if isinstance(term, Name) else None


def _cost_in_key(term: Term) -> float:
    return term.size + (2 * _CALL if isinstance(term.type, MapOf) else _CALL * isinstance(term.type, ListOf))
