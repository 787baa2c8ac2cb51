"""What is decided before any code is written: which rules can fire, and where state is kept."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf
from typing import Any, TypeVar

from rulewright.compiler.passes.propagate import Propagation
from rulewright.language import operations
from rulewright.language.limits import LONGEST_LIST, MOST_COMBATANTS
from rulewright.rules import effects as fx
from rulewright.rules import terms as t
from rulewright.rules.model import (
    Condition,
    Event,
    Field,
    Formula,
    Holder,
    Kind,
    Limit,
    Modifier,
    Phase,
    Recipe,
    Rule,
    Tick,
)
from rulewright.rules.reachability import Reach, body, parts
from rulewright.rules.scene import Scene
from rulewright.rules.terms import Term
from rulewright.rules.types import innermost

R = TypeVar("R", bound=Rule)
#: The most terms in an event that is written out, and what one more event within it counts as.
_SMALL_EVENT, _NESTED = 150, 5
#: Those are not counted in the depth, and nor are a last event that sets off no other, and its rolls.
UNCOUNTED_DEPTH = _SMALL_EVENT // _NESTED + 3


@dataclass(eq=False, repr=False)
class Memo(Formula):
    """A search whose answer is kept in the slot of its name: one, or one for each thing or side given."""

    given: t.Variable | t.EventField | None = None
    by_side: bool = False


class Layout:
    def __init__(self, scene: Scene, propagate: bool) -> None:
        ruleset = self.ruleset = scene.ruleset
        self.scene = scene
        outside = [*scene.queries, *(tuple(each.effects) for each in scene.procedures)]
        roots = *ruleset.options.values(), *scene.recipes, *outside
        self.propagation = Propagation(scene, *roots) if propagate else None
        self.reach = self.propagation or Reach(ruleset, *roots, told=False)
        self.index = {rule: place for place, rule in enumerate(ruleset.rules)}
        self.recipes = [each for each in self.reach.live if isinstance(each, Recipe)]
        self._weights: dict[Event, float] = {}
        self._kept: dict[Field, int] = {}
        self.growing = ruleset.events[f"spawn.{ruleset.combatant}"] in self.reach.live
        self._crowd = MOST_COMBATANTS if self.growing else len(scene.members)
        self.tactics = {recipe.tactic for recipe in self.recipes} - {""}
        self.conditions = [each for each in ruleset.conditions.values() if each in self.reach.held]

        #: The bit of each in a combatant's `marks`.
        self.marks = {condition: 1 << place for place, condition in enumerate(self.conditions)}
        #: The slots in which a combatant keeps the values of fields, with what each rests on.
        self.kept_fields: dict[str, set[Field]] = {}

        #: The fight's own slots, with what each starts as.
        self.state: dict[str, Any] = {}
        self._names: dict[object, str] = {}
        self.holdings: list[str] = []
        self.slots_of: dict[Recipe | None, tuple[str, ...]] = {}
        self.resets: dict[Event, dict[str, None]] = defaultdict(dict)
        self.ticks: dict[tuple[Event, str], list[tuple[Condition, Tick]]] = defaultdict(list)
        for condition in self.conditions:
            self.holding([condition])
            for tick in condition.ticks if condition in self.reach.timed else ():
                for event in tick.events:
                    self.ticks[event, tick.stage].append((condition, tick))
        for rule in self.live(ruleset.rules):
            if rule.holders:
                self.holding(rule.holders)
            for event in rule.limit.per if rule.limit else ():
                self.resets[event][self.counter(rule.limit)] = None  # type: ignore[arg-type]
        self.rule_bearing = self._rule_bearing_kinds()
        self.keeping = self._keeping()

    def live(self, rules: list[R]) -> list[R]:
        return [rule for rule in rules if rule in self.reach.live]

    def starts_alike(self) -> bool:
        """Whether it looks as if one set-up, with the same things, can serve every fight."""
        starts = [option.value for option in self.ruleset.options.values()]
        recipes = list(dict.fromkeys(self.scene.recipes))
        for recipe in recipes:
            starts += recipe.values.values()
            recipes += {made.recipe for made in recipe.things}.difference(recipes)
        return not (self.scene.arrange or any(term.rolls for term in starts if term))

    def runs(self, effect: fx.Effect) -> bool:
        return not self.propagation or effect in self.propagation.runs

    def propagated(self, term: Term) -> Term:
        return self.propagation(term) if self.propagation else term

    def modifiers(self, field: Field) -> list[Modifier]:
        return self.live(field.modifiers)

    def slot(self, sort: str, key: object, start: Any = None) -> str:
        if (sort, key) not in self._names:
            self._names[sort, key] = f"{sort}_{len(self._names)}"
            self.state[self._names[sort, key]] = start
        return self._names[sort, key]

    def holding(self, holders: list[Holder]) -> str:
        present = frozenset(each for each in holders if each in self.reach.held)
        name = self.slot("holding", present, ())
        if name not in self.holdings:
            self.holdings.append(name)
            for entry in present:
                if isinstance(entry, Recipe):
                    self.slots_of[entry] = (*self.slots_of.get(entry, ()), name)
        return name

    def counter(self, limit: Limit) -> str:
        return self.slot("count", limit.counter, {})

    def watched(self, event: Event, how: str) -> bool:
        return event in self.reach.watched[how]

    def boxed(self, event: Event) -> bool:
        """Whether each occurrence is an object, and not just some local variables."""
        return any(event in events for events in self.reach.watched.values())

    def unheard(self, event: Event) -> bool:
        timed = (event, "before") in self.ticks or (event, "after") in self.ticks
        return not (self.boxed(event) or timed or event in self.resets or self.live(event.triggers))

    def small(self, event: Event) -> bool:
        """Whether an event is simple enough to be written out wherever it is set off."""
        return self._weight(event) <= _SMALL_EVENT

    def _weight(self, event: Event) -> float:
        if event not in self._weights:
            self._weights[event] = inf  # An event that sets itself off is never small.
            triggers, timed = self.live(event.triggers), any(heard is event for heard, _ in self.ticks)
            simple = event.sort in ("event", "phase", "action") and not (timed or self.boxed(event))
            if simple and all(each.stage != "instead" for each in triggers) and not self.reach.acts_anywhere:
                steps = event.steps if isinstance(event, Phase) else []
                bodies = [
                    event.effects,
                    *map(body, triggers),
                    *(each.effects for each in self.live(event.actions)),
                ]
                self._weights[event] = inf if steps else self._weight_of(bodies)
        return self._weights[event]

    def _weight_of(self, written: object) -> float:
        total = 0.0
        for part in parts(written, told=False):
            if isinstance(part, fx.Emit | fx.Roll):
                direct = part.event.sort == "event" or (
                    part.event.sort == "roll" and self.unheard(part.event)
                )
                total += (
                    inf
                    if not direct
                    else 0
                    if part.event.sort == "roll"
                    else self._weight(part.event) + _NESTED
                )
            elif isinstance(part, t.BaseTerm):
                total += 20 if isinstance(part, t.FormulaCall | t.Binder) else 1
            elif not isinstance(part, fx.Let | fx.Change | fx.If | fx.End):
                return inf
        return total

    def longest(self, items: Term) -> int:
        """The most items that a list can have."""
        match items:
            case t.Const():
                return len(items.value or ())
            case t.ListLiteral():
                return len(items.items)
            case t.Where() | t.Each() | t.Ranked(how="sorted") | t.Call(body=operations.shuffled):
                return self.longest(items.args[0])
            case t.FormulaCall(formula=Memo(value=found)) if found:
                return self.longest(found)
            case t.State():
                return len(self.scene.sides) if items.name == "sides" else self._crowd
            case t.Bind() | t.Conditional():
                return max(map(self.longest, items.args[1:]))
            case t.Call(body=operations.concatenated | operations.without):
                return sum(map(self.longest, items.args))
            case t.Read() if items.field is self.ruleset.side.fields["members"]:
                return self._crowd
            case t.Read() if self.steady(items.field):
                return self._longest_kept(items.field)
        return LONGEST_LIST

    def _longest_kept(self, field: Field) -> int:
        if field not in self._kept:
            self._kept[field] = LONGEST_LIST
            starts = [each.values[field.name] for each in self.recipes if each.kind is field.owner]
            self._kept[field] = max(map(self.longest, starts), default=0)
        return self._kept[field]

    def steady(self, field: Field) -> bool:
        """Whether a thing's field keeps the value that its recipe gave it."""
        stored = isinstance(field.owner, Kind) and field.owner.name in self.ruleset.kinds and not field.fixed
        return stored and field not in self.reach.changed and not (field.derived or self.modifiers(field))

    def shared(self, field: Field) -> bool:
        """Whether a phase and its steps need one cell for a field, since something changes it."""
        return isinstance(field.owner, Phase) and bool(field.owner.steps) and field in self.reach.changed

    def event_slot(self, field: Field) -> str:
        return f"cell_{field.slot}" if self.shared(field) else field.slot

    def plain(self, field: Field) -> bool:
        """Whether reading a field is just reading its slot."""
        if not isinstance(field.owner, Kind):
            return True
        return not (field.derived or self.modifiers(field) or self.moves(field.low) or self.moves(field.high))

    def moves(self, bound: Term | None) -> bool:
        """Whether a bound can change in a fight, and so leave the stored value outside it."""
        return bound is not None and not all(
            isinstance(part, t.Const | t.Variable | t.Option | t.Negate | t.Arithmetic)
            or (
                isinstance(part, t.Read)
                and self.steady(part.field)
                and _constant(part.field.low, part.field.high)
            )
            for part in self.propagated(bound).walk()
        )

    def _keeping(self) -> list[str]:
        """The slots that alone settle whose rules a combatant holds, if some do and they make a key."""
        own = self.ruleset.combatant.keeping
        deeper = (field for kind in self.ruleset.kinds.values() if kind.declared for field in kind.keeping)
        flat = all(isinstance(getattr(field.type, "item", field.type), Kind) for field in own)
        return [field.slot for field in own] if flat and self.reach.changed.isdisjoint(deeper) else []

    def _rule_bearing_kinds(self) -> set[object]:
        kinds: set[object] = {entry.kind for entry in self.slots_of if entry}
        for _ in self.ruleset.kinds:
            for kind in self.ruleset.kinds.values():
                if any(innermost(field.type) in kinds for field in kind.keeping):
                    kinds.add(kind)
        return kinds


def _constant(*bounds: Term | None) -> bool:
    return all(bound is None or isinstance(bound, t.Const) for bound in bounds)
