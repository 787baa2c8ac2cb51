"""For untraced fights: a set-up that leaves nothing to chance is done once, and then only put back."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import starmap
from typing import Any

from rulewright.compiler.layout import Layout
from rulewright.runtime.fight import Fight
from rulewright.runtime.things import Combatant, Dose, Side, Thing, slot

#: After so many fights it is done afresh, since kept answers hold on to the things that each fight made.
_MOST_REWINDS = 200


class Rewinder:
    """Stands in for a fight's `set_up`.

    Kept answers come back too. A change replaces the table that they are in, so the first table only ever
    gets answers that are true of the start, and every later fight has the use of them.
    """

    def __init__(self, fight: Fight, layout: Layout) -> None:
        self._fight, self._layout = fight, layout
        self._set_up: Callable[[], None] = fight.code["set_up"]
        self._left = 0
        self._start: list[tuple[object, str, object]] = []
        self._tallies: list[dict[object, object] | list[object]] = []

    def __call__(self) -> None:
        if self._left:
            self._left -= 1
            deque(starmap(setattr, self._start), 0)
            for tally in self._tallies:
                tally.clear()
            return
        fight, state = self._fight, self._layout.state
        before = fight.asking.dice.getstate()
        self._set_up()
        if fight.asking.dice.getstate() != before:
            fight.code["set_up"] = self._set_up
            return
        own = {name: getattr(fight, name) for name in (*state, "combatants", "by_id", "phase")}
        self._start = [(fight, name, value) for name, value in own.items()]
        for thing in _things([fight.encounter, *own.values()]):
            self._start += [(thing, name, getattr(thing, name)) for name in self._moving(thing)]
        self._tallies = [own[name] for name in state if name.startswith(("count", "later", "history"))]
        self._left = _MOST_REWINDS

    def _moving(self, thing: Thing) -> list[str]:
        layout = self._layout
        if isinstance(thing, Dose):
            return ["timed", *(slot(field.name) for field in thing.kind.stored)]
        names = [slot(field.name) for field in thing.kind.stored if field in layout.reach.changed]
        if isinstance(thing, Combatant):
            return [*names, "doses", "held", *layout.holdings]
        return [*names, "f_members"] if isinstance(thing, Side) else names


def _things(waiting: list[Any]) -> Iterator[Thing]:
    """Every thing that these values lead to, once."""
    seen: set[int] = set()
    while waiting:
        if not isinstance(each := waiting.pop(), Thing | list | tuple | dict) or id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Thing):
            yield each
            waiting += [each.stored(field.name) for field in each.kind.stored]
            waiting += each.doses if isinstance(each, Combatant) else ()
        else:
            waiting += [*each, *each.values()] if isinstance(each, dict) else each
