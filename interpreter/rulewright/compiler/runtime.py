"""What compiled code stands on: its fight, and the classes of its things and events."""

import math
import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NoReturn, TypeVar

from rulewright.compiler.layout import Layout
from rulewright.engine.bus import Listener
from rulewright.engine.fight import Fight
from rulewright.engine.state import HOLDING_WORK, Ended, State
from rulewright.engine.things import Combatant, Dose, Side, Thing, carried
from rulewright.language import operations
from rulewright.language.formatting import Named, plain_words
from rulewright.language.limits import Refusal
from rulewright.rules.model import Event, Kind, Recipe, Rule
from rulewright.rules.scene import Hand
from rulewright.rules.terms import Term

T = TypeVar("T")
_MOST_RESULTS = 10_000
#: The function of each of a scene's queries, which takes the query's `self`.
Queries = dict[Term, Callable[[Any], Any]]


class HandOver(Exception):
    """Something is wrong, or may be: the engine is to decide."""


#: How a fault in the rules shows in compiled code. An `AttributeError` is a field read from none.
FAULTS = (HandOver, Refusal, ArithmeticError, AttributeError, RecursionError)


def hand_over() -> NoReturn:
    raise HandOver


def keep(table: dict[object, T], result: T) -> T:
    """Called while a miss is being handled, which has the key."""
    if isinstance(miss := sys.exc_info()[1], KeyError):
        if len(table) >= _MOST_RESULTS:
            table.clear()
        table[miss.args[0]] = result
    return result


#: What generated code calls by name.
NAMES = {
    "whole": math.floor,
    "dist": math.dist,
    "sized": operations.sized,
    "hand_over": hand_over,
    "keep": keep,
    "FAULTS": FAULTS,
    "MISSES": (KeyError, *FAULTS),
    "FAILED": float("inf"),
}


class CompiledFight(State):
    """Its subclass has a slot for each thing that the rules keep track of.

    Each condition, and each set of catalog entries with rules in common, has a slot. On a combatant it
    lists that one's doses or things. Here it lists everybody's, as pairs with their bearers, or is None until
    it is next needed. Both are tuples, so a stage that has gathered them is not disturbed by changes.
    """

    __slots__ = ("__dict__", "code", "phase")
    #: The entry points, by name.
    code: dict[object, Callable[..., Any]]
    queries: Queries
    classes: dict[Kind, type]

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.scene)
        self._layout = layout
        self._slots_of: dict[Recipe | None, tuple[str, ...]] = layout.slots_of
        #: How often each of the ruleset's triggers and actions has fired, over all runs.
        self.fired = [0] * len(layout.ruleset.rules)
        self.holdings_found: dict[object, dict[str, tuple[Thing, ...]]] = {}

    def run(self, seed: int, rounds: int) -> None:
        """Set up and play a whole fight, with no care for faults."""
        code = self.code
        self.clear(seed)
        code["set_up"]()
        self._root(code["opening"])
        while self.round < rounds and not self.ended:
            self.round += 1
            self._root(code["round"])
        self._root(code["closing"])

    def set_up_afresh(self) -> None:
        """For when an option whose value is a call would now come out differently."""
        if forget := getattr(self.code["set_up"], "forget", None):
            forget()

    def _root(self, phase: Callable[[], None]) -> None:
        self.refuel()
        try:
            phase()
        except Ended:
            self.code["abandon"]()

    def play(self, seed: int, rounds: int, observe: Callable[[State, Queries], T]) -> T:
        """What `observe` makes of a fight's end. Raises `RulesError` at a fault in the rules.

        A fight that fails here is played again by the engine. It reports the fault, or finds none:
        compiled code works some things out ahead of their turn. Then its fight is the one observed.
        """
        before = self.fired.copy()
        try:
            self.run(seed, rounds)
            self.refuel()
            return observe(self, self.queries)
        except FAULTS:
            self.fired[:] = before
        engine = self._engine
        engine.reset()
        engine.bus.subscribe(_Tally(self._layout.index, self.fired))
        engine.run(seed, rounds)
        return observe(engine, {query: partial(engine.value, query) for query in self.queries})

    @cached_property
    def _engine(self) -> Fight:
        return Fight(self.scene)

    def reader(self, reading: Term) -> Callable[[Any], Any]:
        return self.code[reading]

    def make(self, recipe: Recipe, *given: Any) -> Thing:
        return self.code[recipe](self.classes[recipe.kind](), *given)  # type: ignore[no-any-return]

    def blank(self, kind: Kind) -> Any:
        return self.classes[kind]()

    def perform(self, procedure: Hand, who: Thing) -> None:
        self._root(partial(self.code[procedure], who))

    def gather(self, name: str) -> tuple[tuple[Combatant, Thing], ...]:
        copies = tuple([(who, each) for who in self.combatants for each in getattr(who, name)])
        setattr(self, name, copies)
        self.fuel -= len(copies)
        return copies

    def rehold(self, who: Combatant) -> None:
        held = self._holdings(who)
        if held != who.held:
            for name in who.held | held:
                if (copies := held.get(name, ())) != who.held.get(name):
                    setattr(who, name, copies)
                    setattr(self, name, None)
            who.held = held
            self.code["outdate"](who)

    def _holdings(self, who: Combatant) -> dict[str, tuple[Thing, ...]]:
        """Where only combatants change what they keep, the same things always bring the same rules."""
        if not (slots := self._layout.keeping):
            return self._find_holdings(who)
        kept = [getattr(who, slot, None) for slot in slots]
        try:
            return self.holdings_found[(who, *[tuple(each) if type(each) is list else each for each in kept])]
        except KeyError:
            return keep(self.holdings_found, self._find_holdings(who))

    def _find_holdings(self, who: Combatant) -> dict[str, tuple[Thing, ...]]:
        held: dict[str, tuple[Thing, ...]] = {}
        things = carried(who)
        self.fuel -= HOLDING_WORK * len(things)
        for thing in things:
            for name in self._slots_of.get(thing.origin, ()):
                held[name] = (*held[name], thing) if name in held else (thing,)
        return held

    def give(self, who: Combatant | None, dose: Dose, source: Combatant | None, duration: int) -> None:
        super().give(who, dose, source, duration)
        self.code["outdate"](who)

    def take(self, dose: Dose) -> None:
        super().take(dose)
        self.code["outdate"](dose.bearer)

    def alike(self, who: Combatant, dose: Any) -> tuple[Dose, ...]:
        return getattr(who, dose.holding)  # type: ignore[no-any-return]

    def relist(self, who: Any, dose: Any, alike: tuple[Dose, ...]) -> None:
        who.marks = who.marks | dose.mark if alike else who.marks & ~dose.mark
        setattr(who, dose.holding, alike)
        setattr(self, dose.holding, None)

    def join(self, who: Any) -> None:
        super().join(who)
        for name in (*who.held, *(dose.holding for dose in who.doses)):
            setattr(self, name, None)


class _Tally(Listener):
    def __init__(self, index: dict[Rule, int], fired: list[int]) -> None:
        self._index, self._fired = index, fired

    def fired(self, rule: Rule, who: Combatant | None) -> None:
        self._fired[self._index[rule]] += 1


def thing_class(kind: Kind, layout: Layout, members: dict[str, Any]) -> type:
    ruleset = layout.ruleset
    base = Dose if kind.parent else {ruleset.combatant: Combatant, ruleset.side: Side}.get(kind, Thing)
    own = {
        Combatant: ["side", "doses", "held", "marks", "square", *layout.holdings, *layout.kept_fields],
        Side: ["members"],
        Dose: ["bearer", "timed"],
    }
    slots = ("id", "name", "origin", "tactic", *own.get(base, ()), *(field.slot for field in kind.stored))
    return type("Thing", (base,), {"__slots__": slots, "kind": kind, **members})


def event_class(event: Event, layout: Layout) -> type:
    fields = event.fields.values()
    cells = {field.slot: _in_cell(layout.event_slot(field)) for field in fields if layout.shared(field)}
    slots = ("cancelled", "round", *map(layout.event_slot, fields))
    members = {"__slots__": slots, "id": event.name, "__str__": lambda _: plain_words(event.name)}
    return type("Occurrence", (Named,), members | cells)


def _in_cell(slot: str) -> property:
    """A field that a phase shares with its steps, which is kept in a list of one."""

    def write(occurrence: object, value: object) -> None:
        getattr(occurrence, slot)[0] = value

    return property(lambda occurrence: getattr(occurrence, slot)[0], write)
