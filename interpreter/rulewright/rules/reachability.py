"""What can happen at all: which events run, which rules may fire, and who looks at what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import cast

from rulewright.rules import effects as fx
from rulewright.rules.effects import Effect
from rulewright.rules.model import (
    Action,
    Choice,
    Condition,
    Cost,
    Entry,
    Event,
    Field,
    Formula,
    Holder,
    Limit,
    Modifier,
    Phase,
    Preference,
    Recipe,
    Rule,
    Ruleset,
    Table,
    Tick,
    Trigger,
)
from rulewright.rules.terms import (
    BEARER,
    SELF,
    BaseTerm,
    Compare,
    Const,
    During,
    EventField,
    FormulaCall,
    History,
    Make,
    Option,
    Read,
    TableCall,
    Term,
    Var,
    Variable,
    conjuncts,
    fields_read,
    is_name,
)
from rulewright.source.diagnostics import Span
from rulewright.source.nodes import Mapping

_PLAIN = {type(None), str, bool, int, Span, Mapping, Var}
_COMPOUND = (fx.BaseEffect, Choice, Preference, Cost, Limit, Tick)


def parts(written: object, told: bool = True) -> Iterator[Term | Effect]:
    """Every term and effect written within something, and with `told` those of its story too."""
    waiting = [written]
    while waiting:
        each = waiting.pop()
        if type(each) in _PLAIN:
            continue
        if isinstance(each, BaseTerm):
            yield cast("Term", each)
            waiting += each.args
        elif type(each) is list or type(each) is tuple:
            waiting += each
        elif type(each) is dict:
            waiting += each.values()
        elif isinstance(each, _COMPOUND) and (told or type(each) is not fx.Say):
            if isinstance(each, fx.BaseEffect):
                yield cast("Effect", each)
            waiting += vars(each).values()


def body(unit: object) -> list[object]:
    """What is written in a rule, event, field, formula, table, condition or recipe."""
    if isinstance(unit, Rule | Event | Field | Formula | Table | Condition | Recipe):
        return list(vars(unit).values())
    return [unit]


def published(effect: Effect, ruleset: Ruleset) -> list[Event]:
    """The event that an effect itself publishes, if any. What `act` leads to depends on who acts."""
    if isinstance(effect, fx.Emit | fx.Roll | fx.Spawn):
        return [effect.event]
    return [ruleset.events[f"gain.{effect.condition.name}"]] if isinstance(effect, fx.Apply) else []


def needs(field: Field, modified: bool) -> Iterator[Read]:
    """Where reading a field reads other fields of the same thing."""
    parts = [field.value] if field.derived else []
    if modified:
        parts += [
            field.low,
            field.high,
            *(part for each in field.modifiers for part in (each.when, each.value)),
        ]
    selves = {SELF, BEARER} if str(field.owner) == "combatant" else {SELF}
    for part in filter(None, parts):
        yield from own_reads(part, selves, set())


def own_reads(term: Term, selves: set[Var], seen: set[Var]) -> Iterator[Read]:
    """Where a term, or a formula that it calls, reads a field of the thing that these names stand for."""
    for part in term.walk():
        if isinstance(part, Read) and is_name(part.owner, *selves):
            yield part
        elif isinstance(part, FormulaCall) and part.formula.value:
            given = zip(part.formula.parameters, part.arguments, strict=False)
            passed = {var for (var, _), arg in given if is_name(arg, *selves)}
            if passed - seen:
                seen |= passed
                yield from own_reads(part.formula.value, passed, seen)


def declaration(term: Term) -> Entry | None:
    """What a term brings in that is written elsewhere."""
    match term:
        case Read(field=entry) | Option(option=entry):
            return entry
        case FormulaCall():
            return term.formula
        case TableCall():
            return term.table
    return term.recipe if isinstance(term, Make) else None


def bearer_field(when: Term | None, event: Event, holder: Holder) -> EventField | None:
    """The FIELD of a held rule's test that starts with `FIELD == bearer`, which says whose copies count."""
    if when is None or event.sort == "spawn" or event.name == f"lose.{holder.name}":
        return None
    first = next(iter(conjuncts(when)), None)
    if isinstance(first, Compare) and first.operator == "==":
        for one, other in (first.args, first.args[::-1]):
            if isinstance(one, EventField) and is_name(other, BEARER):
                return one
    return None


class Reach:
    """Grows from the root phases, and from whatever else is given, until nothing more can happen."""

    def __init__(self, ruleset: Ruleset, *more: object, told: bool) -> None:
        self.ruleset, self._told = ruleset, told
        #: Rules, events, fields, formulas, tables, recipes and conditions.
        self.live: set[object] = set()
        #: The catalog entries and conditions that somebody may have.
        self.held: set[object] = set()
        self.offered: set[Phase] = set()
        self.emitted: set[Event] = set()
        #: Events that are looked at through `during`, `history`, `as` and `later`.
        self.watched: dict[str, set[Event]] = defaultdict(set)
        self.read: set[Field] = set()
        self.changed: set[Field] = set()
        #: The names that are given a new value after their first.
        self.renamed: set[Var] = set()
        #: The conditions whose doses may have a duration.
        self.timed: set[Condition] = set()
        self.acts_anywhere = False
        self._waiting: list[object] = []
        self._reach([*ruleset.roots, *more])
        while self._waiting:
            self._settle()
            self._reach([rule for rule in ruleset.rules if rule not in self.live and self._may_fire(rule)])

        durations = [ruleset.dose, *(event for event in ruleset.events.values() if event.sort == "gain")]
        if any(each.fields["duration"] in self.changed for each in durations):
            self.timed.update(ruleset.conditions.values())

    def _settle(self) -> None:
        while self._waiting:
            self._visit(self._waiting.pop())

    def _reach(self, units: Iterable[object]) -> None:
        for unit in units:
            if unit not in self.live:
                self.live.add(unit)
                self._waiting.append(unit)

    def _may_fire(self, rule: Rule) -> bool:
        if rule.holders and self.held.isdisjoint(rule.holders):
            return False
        if isinstance(rule, Trigger):
            return not self.live.isdisjoint(rule.events)
        if isinstance(rule, Action):
            return rule.event in self.emitted or any(map(self.offers, rule.phases))
        return isinstance(rule, Modifier) and rule.target in self.live

    def offers(self, phase: Phase) -> bool:
        return phase in self.offered or (self.acts_anywhere and phase in self.live)

    def _visit(self, unit: object) -> None:
        events = self.ruleset.events
        if isinstance(unit, Event):
            self._reach([*unit.fields.values(), *(unit.steps if isinstance(unit, Phase) else [])])
        elif isinstance(unit, Recipe):
            self.held.update(unit.lineage[:1])
            self._reach(condition for condition, _ in unit.conditions)
            self.timed.update(condition for condition, duration in unit.conditions if duration)
            self._reach(field for field in unit.kind.stored if field.low or field.high)
        elif isinstance(unit, Condition):
            self.held.add(unit)
            self.timed.update([unit] if unit.duration else [])
            self._reach([events[f"lose.{unit.name}"], *unit.kind.stored])
        self._look_into(unit)

    def _look_into(self, unit: object) -> None:
        self._reach([unit.event] if isinstance(unit, Action) else [])
        for part in parts(body(unit), self._told):
            self._note(part)

    def _note(self, part: Term | Effect) -> None:
        if isinstance(part, fx.BaseEffect):
            self._effect(part)
        elif isinstance(part, During | History):
            self.watched["during" if isinstance(part, During) else "history"].add(part.event)
        elif not isinstance(part, Const | Variable):
            self.read.update(fields_read(part))
            self._reach(filter(None, [declaration(part)]))

    def _effect(self, effect: Effect) -> None:
        self._reach(published(effect, self.ruleset))
        if isinstance(effect, fx.Emit | fx.Roll | fx.Spawn):
            self.emitted.add(effect.event)
            if effect.named and not isinstance(effect, fx.Spawn):
                self.watched["as"].add(effect.event)
            if isinstance(effect.event, Phase) and isinstance(effect, fx.Emit):
                left_out = (field for name, field in effect.event.fields.items() if name not in effect.values)
                owners = (field.owner for field in left_out if field.owner is not effect.event)
                self.watched["during"].update(owner for owner in owners if isinstance(owner, Event))
        elif isinstance(effect, fx.Apply):
            self._reach([effect.condition])
            self.timed.update([effect.condition] if effect.duration or "duration" in effect.values else [])
        elif isinstance(effect, fx.Later):
            self.watched["later"].add(effect.event)
        elif isinstance(effect, fx.Change):
            self.changed.update(fields_read(effect.place))
            self.renamed.update([effect.place.var] if isinstance(effect.place, Variable) else [])
        elif isinstance(effect, fx.Act):
            self.acts_anywhere |= effect.phase is None
            self.offered.update([effect.phase] if effect.phase else [])
