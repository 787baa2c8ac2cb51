"""A fight that can go back. Between rounds nothing is running, so its state there is only data."""

from collections.abc import Iterable
from types import FunctionType
from typing import Any

from rulewright.engine.bus import Steps
from rulewright.engine.faults import Fault
from rulewright.engine.fight import Fight
from rulewright.engine.questions import UNANSWERED, Answerer
from rulewright.language.limits import Refusal
from rulewright.rules.scene import Hand, Scene

_CONSTANT = {int, float, bool, str, type(None)}


class Snapshot:
    """What some objects hold, and all the containers and objects of the engine that they lead to.

    It is put back into those very objects, so whatever refers to them stays right.
    """

    def __init__(self, roots: list[Any], left_out: Iterable[object]) -> None:
        self._contents: list[tuple[Any, Any]] = []
        self._slots: list[tuple[object, str, Any]] = []
        seen, waiting = set(map(id, left_out)), [*roots, *map(vars, roots)]
        while waiting:
            if type(each := waiting.pop()) not in _CONSTANT and id(each) not in seen:
                seen.add(id(each))
                waiting += self._keep(each)

    def _keep(self, each: Any) -> Iterable[Any]:
        if isinstance(each, dict | list | set):
            self._contents.append((each, each.copy()))
        if isinstance(each, dict | list | set | tuple):
            return [*each, *each.values()] if isinstance(each, dict) else each
        if isinstance(each, FunctionType):  # A `later` that is waiting.
            return [cell.cell_contents for cell in each.__closure__ or ()]
        if not type(each).__module__.startswith("rulewright.engine."):
            return ()
        names = (name for base in type(each).__mro__ for name in vars(base).get("__slots__", ()))
        slots = [(each, name, getattr(each, name)) for name in names]
        self._slots += slots
        return [getattr(each, "__dict__", None), *(value for _, _, value in slots)]

    def restore(self) -> None:
        for container, contents in self._contents:
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(contents)
        for owner, name, value in self._slots:
            setattr(owner, name, value)


class RewindableFight(Fight):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        #: How many answers and hands it has been given.
        self.moves = 0
        #: While set, no checkpoints are made. Going back clears it.
        self.imagined = False
        #: Listeners whose own state goes back with it.
        self.followers: list[object] = []
        #: Each `for` that is running, outermost first: its items, and the place of the one at hand.
        self.loops: dict[object, tuple[list[Any], int]] = {}
        self._checkpoints: list[tuple[int, Snapshot, Any]] = []

    def answer(self, settled: Any = UNANSWERED, by: Answerer | None = None) -> None:
        self.moves += 1
        super().answer(settled, by)

    def intervene(self, hand: Hand) -> None:
        self.moves += 1
        super().intervene(hand)

    def one_by_one(self, items: list[Any]) -> Iterable[Any]:
        loop = object()
        try:
            for place, item in enumerate(items):
                self.loops[loop] = items, place
                yield item
        finally:
            self.loops.pop(loop, None)

    def fail(self, error: Refusal | Fault) -> None:
        """Raise a fault that showed when the pending question was looked at, with its place in the rules."""
        self._advance(lambda: self._steps.throw(error))

    def rewind(self, moves: int, rounds: int) -> None:
        """Go back to the start of the round in which there had been so many moves."""
        self._steps.close()
        while self._checkpoints[-1][0] > moves:
            self._checkpoints.pop()
        _, snapshot, self.draws = self._checkpoints[-1]
        snapshot.restore()
        self._steps = self._play_on(rounds)
        self._advance(lambda: next(self._steps))

    def _root(self, name: str) -> Steps[None]:
        caches = (self._checkpoints, self.evaluator, self._probe, self.field_orders)
        if not self.imagined:
            self._checkpoints.append((self.moves, Snapshot([self, *self.followers], caches), self.draws))
        return super()._root(name)

    def _play_on(self, rounds: int) -> Steps[None]:
        yield from super()._root(self.period if isinstance(self.period, str) else "round")
        if self.period != "closing":
            yield from self._rounds(rounds)
