"""A set-up that leaves nothing to chance is done once, and then only put back."""

from collections.abc import Callable, Iterator
from typing import Any

from rulewright.compiler.layout import Layout
from rulewright.compiler.runtime import CompiledFight
from rulewright.compiler.writer import Writer
from rulewright.engine.things import Combatant, Thing
from rulewright.rules.model import Kind

#: After so many fights it is done afresh, since kept answers hold on to the things that each fight made.
_MOST_RESTORES = 5000
Rows = list[tuple[object, ...]]


def _moving(layout: Layout, kind: Kind | None) -> list[str]:
    """The slots that a fight may change, in things of a kind or else in the fight itself."""
    if kind is None:
        return [*layout.state, "combatants", "by_id", "phase"]
    if kind.parent:
        return ["timed", *(field.slot for field in kind.stored)]
    own = {layout.ruleset.combatant: ["doses", "held", *layout.holdings], layout.ruleset.side: ["members"]}
    own[layout.ruleset.combatant] += ["marks", *layout.kept_fields]
    own[layout.ruleset.combatant] += ["square"] if layout.scene.map else []
    changed = (field.slot for field in kind.fields.values() if field in layout.reach.changed)
    return [*changed, *own.get(kind, ())]


def write_restore(writer: Writer, name: str, kind: Kind | None) -> None:
    """A function of rows, each a thing and what to put back in its slots."""
    places = [writer.code("it._0", each) for each in _moving(writer.layout, kind)]
    with writer.function(name, "rows"), writer.each(["it", *places], writer.code("rows")):
        pass


class Snapshot:
    """Stands in for a fight's `set_up`.

    Kept answers come back too. A change replaces the table that they are in, so the first table only ever
    gets answers that are true of the start, and every later fight has the use of them.
    """

    def __init__(self, fight: CompiledFight, layout: Layout) -> None:
        self._fight, self._layout = fight, layout
        self._set_up: Callable[[], None] = fight.code["set_up"]
        self._left = 0
        self._start: list[tuple[Callable[[Rows], None], Rows]] = []
        self._tallies: list[dict[object, object] | list[object]] = []

    def __call__(self) -> None:
        if self._left:
            self._left -= 1
            for restore, rows in self._start:
                restore(rows)
            for tally in self._tallies:
                tally.clear()
            self._fight.ground.build()
            return
        before = self._fight.draws
        self._set_up()
        if self._fight.draws == before:
            self._note_start()
        else:
            self._fight.code["set_up"] = self._set_up

    def forget(self) -> None:
        self._left = 0

    def _note_start(self) -> None:
        fight, layout = self._fight, self._layout
        kinds: dict[Kind | None, list[object]] = {None: [fight]}
        for thing in _things([fight.encounter, *(getattr(fight, name) for name in _moving(layout, None))]):
            kinds.setdefault(thing.kind, []).append(thing)
        self._start = [
            (
                fight.code["restore", kind],
                [(each, *(getattr(each, name) for name in slots)) for each in alike],
            )
            for kind, alike in kinds.items()
            if (slots := _moving(layout, kind))
        ]
        tallies = (name for name in layout.state if name.startswith(("count", "later", "history")))
        self._tallies, self._left = [getattr(fight, name) for name in tallies], _MOST_RESTORES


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
