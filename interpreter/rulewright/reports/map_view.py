"""Where everybody stands just now, as plain data to draw. Its unit is one square."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, floor, log10
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from rulewright.encounters.run import Run
from rulewright.engine.things import Combatant
from rulewright.maps.grid import Point
from rulewright.reports.battlemap import Backdrop, backdrop, outlines
from rulewright.reports.initials import initials
from rulewright.rules.types import NUMBERS, POINT

if TYPE_CHECKING:
    from rulewright.engine.battlefield import Battlefield

#: A column and a row.
Cell = tuple[int, int]
#: Open ground is drawn with squares of this length, unless the figures would be crowded or lost on them.
_USUAL_SQUARE, _FEWEST_SQUARES, _MOST_SQUARES = 5, 3, 36
#: The free squares round the figures on open ground, and the least that is shown of it.
_MARGIN, _LEAST_WIDTH, _LEAST_HEIGHT = 2, 20, 9
_first_backdrop = lru_cache(4)(backdrop)


class Token(NamedTuple):
    id: str
    name: str
    #: Its side's place among the sides.
    side: int
    #: Its middle.
    x: float
    y: float
    width: float
    #: 0 is well, 1 is not, and 2 is gone.
    health: int
    initials: str


@dataclass(frozen=True)
class MapView:
    """A map; or open ground; or a track, where a position is one number."""

    #: The length of a square, in the game's unit.
    square: float
    #: Left, top, width and height.
    box: tuple[int, int, int, int]
    tokens: list[Token]
    backdrop: Backdrop | None = None
    track: bool = False

    def point(self, column: int, row: int) -> Any:
        """The position of whoever stands on a square. With no map, round numbers lie in the middles."""
        half = 0.5 if self.backdrop else 0
        x, y = (_tidy((each + half) * self.square) for each in (column, row))
        return x if self.track else (x, y)

    def place(self, position: Any) -> Point:
        """Where a position is drawn."""
        half = 0 if self.backdrop else 0.5
        x, y = (position, 0) if self.track else position
        return x / self.square + half, y / self.square + half

    def holds(self, column: int, row: int) -> bool:
        left, top, width, height = self.box
        return left <= column < left + width and top <= row < top + height


def health_of(run: Run, who: Combatant) -> int:
    survives = run.encounter.ruleset.report.survives
    return 2 if survives and not run.fight.value(survives, who) else int(not run.state(who)[1])


def map_view(run: Run, earlier: MapView | None = None) -> MapView | None:
    """Of a fight that has started; None if its game has no positions. Raises `RulesError`.

    Open ground keeps the scale of an `earlier` view while it can, so that it does not jump about.
    """
    fight, position = run.fight, run.encounter.ruleset.report.position
    if not position or not (position.type is POINT or position.type in NUMBERS) or not fight.combatants:
        return None
    with fight.looking():
        if battlemap := fight.scene.map:
            ground, grid = cast("Battlefield", fight.ground), battlemap.grid
            features = zip(ground.board.features, ground.terrain.things, strict=True)
            drawn = outlines([(each, thing.name) for each, thing in features if not each.gone], grid)
            scenery = _first_backdrop(battlemap)._replace(outlines=drawn)
            view = MapView(grid.square, (0, 0, grid.columns, grid.rows), [], scenery)
            places: list[tuple[float, float, float]] = list(map(ground.extent, fight.combatants))
        else:
            positions = [who[position.name] for who in fight.combatants]
            view, places = (_plain if position.type is POINT else _track)(positions, earlier)
        letters = initials(who.name for who in fight.combatants)
        tokens = [
            Token(
                who.id, who.name, fight.sides.index(who.side), *place, health_of(run, who), letters[who.name]
            )
            for who, place in zip(fight.combatants, places, strict=True)
        ]
    return replace(view, tokens=tokens)


def _plain(points: list[Point], earlier: MapView | None) -> tuple[MapView, list[tuple[float, float, float]]]:
    spread = max(max(each) - min(each) for each in zip(*points, strict=True))
    if earlier and spread <= earlier.square * _MOST_SQUARES:
        square = earlier.square
    elif not spread or _FEWEST_SQUARES <= spread / _USUAL_SQUARE <= _MOST_SQUARES:
        square, earlier = _USUAL_SQUARE, None
    else:
        square, earlier = _round_number(spread / _MOST_SQUARES * 2), None
    view = MapView(square, (0, 0, 0, 0), [])
    places = list(map(view.place, points))
    if earlier and all(earlier.holds(floor(x), floor(y)) for x, y in places):
        box = earlier.box
    else:
        across, down = zip(*places, strict=True)
        (left, width), (top, height) = _stretch(across, _LEAST_WIDTH), _stretch(down, _LEAST_HEIGHT)
        box = left, top, width, height
    return replace(view, box=box), [(x, y, 1) for x, y in places]


def _track(numbers: list[float], _: MapView | None) -> tuple[MapView, list[tuple[float, float, float]]]:
    """Those at one place stand in a column. The top row is left for the numbers."""
    square = max(_round_number((max(numbers) - min(numbers)) / _LEAST_WIDTH or 1), 1)
    view, rows, places = MapView(square, (0, 0, 0, 0), [], track=True), dict[int, int](), []
    for x, _y in map(view.place, numbers):
        rows[floor(x)] = rows.get(floor(x), 0) + 1
        places.append((x, rows[floor(x)] + 0.5, 1.0))
    left, width = _stretch(tuple(rows), _LEAST_WIDTH - 4)
    return replace(view, box=(left, 0, width, max(*rows.values(), 4) + 1)), places


def _stretch(along: tuple[float, ...], least: int) -> tuple[int, int]:
    """The first square and how many there are."""
    low, high = floor(min(along)), floor(max(along)) + 1
    margin = max(_MARGIN, ceil((least - high + low) / 2))
    return low - margin, high - low + 2 * margin


def _round_number(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= least)


def _tidy(number: float) -> float:
    number = float(f"{number:.12g}")
    return int(number) if number.is_integer() else number
