"""What an answer would do on the map, and which squares may be picked. The game is left as it is.

No ruleset says what its areas and moves look like. So an answer is tried in a copy of the fight, up to the
first roll, to see who walks where and which shape the rules measure.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import product
from math import floor
from typing import Any

from rulewright.engine.answers import scripted
from rulewright.engine.bus import Listener
from rulewright.engine.checkpoints import RewindableFight
from rulewright.engine.expressions import Evaluate, Evaluator
from rulewright.engine.faults import Fault
from rulewright.engine.questions import Question
from rulewright.engine.things import Combatant, Names, Occurrence
from rulewright.language.limits import Refusal
from rulewright.maps.grid import Point
from rulewright.play.game import Game
from rulewright.play.menu import free_move
from rulewright.play.saved_game import Step
from rulewright.reports.map_view import Cell, MapView
from rulewright.rules.map_functions import GroundCall
from rulewright.rules.model import Field
from rulewright.rules.terms import Call, Term, Where, fields_read
from rulewright.rules.types import POINT
from rulewright.source.diagnostics import RulesError

_SHAPES = {GroundCall(name) for name in ("in_circle", "in_cone", "in_line")}
#: A search of more squares than this shows nothing: so wide a reach tells nobody anything.
_MOST_SQUARES = 5_000
#: How many further questions of one action are answered for it, such as where its area goes.
_MOST_FOLLOWING = 20
_FAULTS = (Refusal, Fault, RulesError)


@dataclass
class Outcome:
    area: list[Cell] = field(default_factory=list)
    #: The ids of those in the area.
    caught: list[str] = field(default_factory=list)
    #: As they are drawn.
    routes: list[list[Point]] = field(default_factory=list)


def reach(game: Game, view: MapView, wanted: Callable[[], bool]) -> list[Cell]:
    """The squares at which a click is a legal answer. It gives up once they are not `wanted`."""
    question = game.pending
    with game.fight.looking():
        move = free_move(game)
    if not question or view.track or not (move or question.about is POINT):
        return []

    def legal(cell: Cell) -> bool:
        point = scripted(view.point(*cell))
        with suppress(*_FAULTS), game.fight.looking():
            if move:  # Asking the question would also work out why not, which takes twice as long again.
                return move.wanting({move.action.choices[0].name: point}).completes()
            question.accept(point)
            return True
        return False

    figures = [(floor(each.x), floor(each.y)) for each in view.tokens]
    return _spread(view, figures, lambda cells: [each for each in cells if wanted() and legal(each)])


def _spread(view: MapView, seeds: list[Cell], sift: Callable[[list[Cell]], list[Cell]]) -> list[Cell]:
    """The squares that pass, as far as they lie near the seeds or each other. A map may have 250,000."""
    found, tried, edge = list[Cell](), set[Cell](), seeds
    while edge:
        near = {(x + dx, y + dy) for x, y in edge for dx, dy in product(range(-2, 3), repeat=2)} - tried
        tried |= near
        if len(tried) > _MOST_SQUARES:
            return []
        edge = sift(sorted(each for each in near if view.holds(*each)))
        found += edge
    return found


class Preview(Listener):
    """Keep one for as long as the game has this `run`: its copy replays only the present round."""

    def __init__(self, game: Game) -> None:
        self.game, self.run = game, game.run
        position = game.run.encounter.ruleset.report.position
        assert position
        self._position, self._steps = position, list[Step]()
        #: The action that is tried, or the event that asked; and whether that is being watched.
        self._event: Occurrence | None = None
        self._watching = False
        self._shape: tuple[Term, Names] | None = None
        self._ways: dict[Combatant, list[Any]] = {}
        self._fight = RewindableFight(game.fight.scene)
        self._fight.evaluator = _Noting(self._fight, position, self._measured)
        self._fight.bus.subscribe(self)
        self._fight.start(game.run.seed, game.run.encounter.rounds)

    def of(self, answer: Any, view: MapView, wanted: Callable[[], bool] = lambda: True) -> Outcome:
        """`answer` is as for `Game.answer`. Choices that it leaves open are left to tactics."""
        part, whole = self.game.pending, self.game.fight.pending
        if part and part is not whole and not isinstance(answer, dict):
            answer = {**self.game.saved.begun, part.name: answer}
        try:
            if not (question := self._catch_up(wanted)):
                return Outcome()
            self._try(question, answer)
            routes = [list(map(view.place, way)) for way in self._ways.values() if len(way) > 1]
            return Outcome(*self._area(view), routes)
        except _FAULTS:
            return Outcome()
        finally:
            self._watching = False

    def _catch_up(self, wanted: Callable[[], bool]) -> Question | None:
        fight, steps = self._fight, self.game.saved.steps
        pairs = enumerate(zip(self._steps, steps, strict=False))
        shared = next(
            (n for n, (ours, theirs) in pairs if ours is not theirs), min(len(self._steps), len(steps))
        )
        fight.rewind(shared, self.run.encounter.rounds)
        self._steps = list(steps)
        for step in steps[fight.moves :]:
            if not wanted():
                return None
            self.game.repeat(fight, [step])
        return fight.pending

    def _try(self, question: Question, answer: Any) -> None:
        fight = self._fight
        self._event = None if question.sort == "action" else fight.bus.running
        self._shape, self._ways = None, {who: [who[self._position.name]] for who in fight.combatants}
        settled = question.accept(answer)
        for _ in range(_MOST_FOLLOWING if settled != [] else 0):
            self._watching = True
            fight.answer(settled)
            self._see(fight.combatants)
            if not (self._watching and fight.pending and fight.pending.sort in ("choice", "trigger")):
                return
            # What tactics measure is not the area; and nobody reacts, so that a move is seen to its end.
            self._watching = False
            settled = fight.pending.sort == "choice" and fight.pending.usual

    def began(self, event: Occurrence) -> None:
        if self._watching and not self._event and event.event.sort == "action":
            self._event = event
        self._see(each for each in event.fields.values() if isinstance(each, Combatant))

    def finished(self, event: Occurrence) -> None:
        self._see(each for each in event.fields.values() if isinstance(each, Combatant))
        self._watching &= event is not self._event

    def _see(self, figures: Iterable[Combatant]) -> None:
        for who in figures if self._watching else ():
            if (way := self._ways.get(who)) and (place := who[self._position.name]) != way[-1]:
                way.append(place)

    def _measured(self, shape: Term, names: Names) -> None:
        if self._watching and self._event and self._fight.bus.running is self._event:
            self._shape = shape, dict(names)

    def _area(self, view: MapView) -> tuple[list[Cell], list[str]]:
        """The last shape that was measured, asked again with a stand-in on each square."""
        fight, self._watching = self._fight, False
        if not self._shape or view.track:
            return [], []
        (shape, names), cast = self._shape, fight.combatants
        small = min(view.tokens, key=lambda token: (token.width, token.health))

        def inside(cells: list[Cell]) -> list[Cell]:
            stand_ins = {copy(fight.by_id[small.id]): cell for cell in cells}
            for who, cell in stand_ins.items():
                setattr(who, self._position.slot, view.point(*cell))
            fight.combatants = list(stand_ins)  # type: ignore[arg-type]
            try:
                with fight.looking():
                    return [stand_ins[who] for who in fight.evaluate(shape, names)]
            finally:
                fight.combatants = cast

        with fight.looking():
            caught = fight.evaluate(shape, names)
            call = next(each for each in shape.walk() if _is_shape(each))
            ends = [fight.evaluate(each, names) for each in call.args[:2]]
        places = [fight.ground.point(each) for each in ends if isinstance(each, tuple | Combatant)]
        seeds = [(floor(x), floor(y)) for x, y in map(view.place, places)]
        return _spread(view, seeds, inside), [who.id for who in caught]


def _is_shape(term: Term) -> bool:
    return isinstance(term, Call) and isinstance(term.body, GroundCall) and term.body in _SHAPES


class _Noting(Evaluator):
    """Tells of each shape that is measured, and of a `where` that trims one by position, as to a cube."""

    def __init__(self, fight: RewindableFight, position: Field, tell: Callable[[Term, Names], None]) -> None:
        super().__init__(fight)
        self._position, self._tell = position, tell

    def _function(self, term: Term) -> Evaluate:
        evaluate = super()._function(term)
        trims = (
            isinstance(term, Where)
            and _is_shape(term.items)
            and any(self._position in fields_read(each) for each in term.test.walk())
        )

        def noted(names: Names) -> Any:
            result = evaluate(names)
            self._tell(term, names)
            return result

        return noted if trims or _is_shape(term) else evaluate
