"""One event, and the passes of a phase."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from rulewright.engine.bus import Listener, Steps
from rulewright.engine.faults import Fault
from rulewright.engine.fields import bounded
from rulewright.engine.setup import default
from rulewright.engine.state import EVENT_WORK, PASS_WORK
from rulewright.engine.things import Cell, Names, Occurrence
from rulewright.language.limits import DEEPEST_EVENTS, MOST_PASSES, Refusal
from rulewright.language.operations import too_deep, too_many_passes
from rulewright.rules.model import Entry, Event, Phase
from rulewright.rules.terms import Term

if TYPE_CHECKING:
    from rulewright.engine.fight import Fight

#: What an event of the interpreter's own does, such as a roll, in place of `effects`.
Own = Callable[[Occurrence], Steps[None] | None]


class Cancelled(Exception):
    """Leaves the innermost event at a `cancel`."""


def happen(fight: Fight, event: Occurrence, own: Own | None = None) -> Steps[Occurrence]:
    """Run an event. Ticks are the first subscribers to `before`, and the last to `after`."""
    _begin(fight, event)
    bus = fight.bus
    try:
        yield from bus.dispatch(event, "later")
        yield from bus.dispatch(event, "before")
        yield from bus.dispatch(event, "instead")
        if not event.replaced:
            yield from (own(event) if own else _effects_and_steps(fight, event)) or ()
        yield from bus.dispatch(event, "after")
    except Cancelled:
        event.cancelled = True
    bus.publish("finished", event)
    bus.running = event.parent
    return event


def _begin(fight: Fight, event: Occurrence) -> None:
    bus, declared = fight.bus, event.event
    event.parent, event.depth = bus.running, bus.running.depth + 1 if bus.running else 0
    if event.depth >= DEEPEST_EVENTS + (declared.sort == "roll"):  # The deepest event may still roll.
        too_deep()
    fight.spend(EVENT_WORK)
    for cell in event.cells.values():
        if cell.field.owner is declared:
            cell.value = bounded(fight, cell.field, cell.value)
    bus.running = event
    bus.publish("began", event)
    if isinstance(declared, Phase) and declared.title:
        bus.publish("titled", event, fight.evaluate(declared.title, dict(event.cells), declared))


def _effects_and_steps(fight: Fight, event: Occurrence) -> Steps[None]:
    if event.event.effects:
        yield from fight.run_effects(event.event.effects, event.event, dict(event.cells))
    for step in event.event.steps if isinstance(event.event, Phase) else ():
        yield from run_phase(fight, step, event.cells)


def occurrence(fight: Fight, event: Event, given: dict[str, Any], cause: Entry | None) -> Occurrence:
    """One that is yet to happen. A field given as a `Cell` is shared; one left out takes its default."""
    cells: dict[str, Cell] = {}
    for name, field in event.fields.items():
        value = given[name] if name in given else default(fight, field, dict(cells))
        cells[name] = value if isinstance(value, Cell) else Cell(field, value)
    return Occurrence(event, cells, fight.round, cause)


def run_phase(fight: Fight, phase: Phase, outer: dict[str, Cell]) -> Steps[None]:
    """Each pass of a phase, from within its parent."""
    shared = {name: cell for name, cell in outer.items() if phase.fields[name] is cell.field}
    try:
        for item in items_of(fight, phase.items, dict(outer)) if phase.items else [None]:
            names, given = dict(outer), dict[str, Any](shared)
            if phase.each:
                names[phase.each.name], given[phase.each.name] = Cell(phase.each, item), item
            for _ in passes_while(fight, phase.repeat, names) if phase.repeat else [None]:
                yield from run_pass(fight, occurrence(fight, phase, given, None))
    except Refusal as refusal:
        raise fight.fault(refusal, phase.span).leaving(phase) from None


def run_pass(fight: Fight, event: Occurrence) -> Steps[Occurrence | None]:
    """A pass that its `when` does not allow is no event."""
    phase = event.event
    if isinstance(phase, Phase) and phase.when and not fight.evaluate(phase.when, dict(event.cells), phase):
        return None
    return (yield from happen(fight, event))


def items_of(fight: Fight, items: Term, names: Names) -> Iterable[Any]:
    """What a `for` goes through, which is taken at the start."""
    listed: list[Any] = fight.evaluate(items, names)
    try:
        if len(listed) > MOST_PASSES:
            too_many_passes()
        fight.spend(PASS_WORK * len(listed))
    except Refusal as refusal:
        raise Fault(refusal, items.span, fight.round) from None
    return fight.one_by_one(listed)


def passes(fight: Fight, blamed: Term) -> Iterator[int]:
    """The passes done so far of a loop that must be left before the limit."""
    try:
        for done in range(MOST_PASSES + 1):
            fight.spend(PASS_WORK)
            yield done
        too_many_passes()
    except Refusal as refusal:
        raise Fault(refusal, blamed.span, fight.round) from None


def passes_while(fight: Fight, test: Term, names: Names) -> Iterator[int]:
    for done in passes(fight, test):
        if not fight.evaluate(test, names):
            return
        yield done


class History(Listener):
    """The occurrences of some events. Keeping them all would fill the memory in a long battle."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._began: dict[Event, list[Occurrence]] = {event: [] for event in events}

    def began(self, event: Occurrence) -> None:
        if event.event in self._began:
            self._began[event.event].append(event)

    def of(self, event: Event) -> list[Occurrence]:
        return [each for each in self._began.get(event, ()) if not each.cancelled]
