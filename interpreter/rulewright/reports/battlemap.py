"""A map for a page: its picture and features as SVG, and what moves or changes on it during a fight."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from rulewright.encounters.run import Run
from rulewright.engine.bus import Listener
from rulewright.engine.things import Combatant, Occurrence, Thing
from rulewright.maps.grid import Feature, Grid
from rulewright.maps.universal_vtt import read_picture
from rulewright.rules.battlemap import Battlemap
from rulewright.source.diagnostics import RulesError

if TYPE_CHECKING:
    from rulewright.engine.battlefield import Battlefield


class Outline(NamedTuple):
    path: str
    classes: str
    title: str


class Backdrop(NamedTuple):
    """What `templates/battlemap.html` draws, measured in squares."""

    grid: Grid
    picture: str | None
    outlines: list[Outline]


def backdrop(battlemap: Battlemap, named: list[tuple[Feature, str]] | None = None) -> Backdrop:
    """By default, of the map as it starts."""
    try:
        picture = read_picture(battlemap.file, battlemap.span) if battlemap.file else None
    except RulesError:
        # The file was sound when the fight began, and the fight is worth more than its picture.
        picture = None
    if named is None:
        named = [(piece.feature, piece.recipe.title or piece.recipe.name) for piece in battlemap.pieces]
    return Backdrop(battlemap.grid, picture, outlines(named, battlemap.grid))


def outlines(named: list[tuple[Feature, str]], grid: Grid) -> list[Outline]:
    return [_outline(*each, grid) for each in named]


def _outline(feature: Feature, name: str, grid: Grid) -> Outline:
    shape = feature.shape
    points = [grid.in_squares(each) for each in shape.outline]
    if len(points) == 1 and shape.radius > 0:
        (x, y), r = points[0], shape.radius / grid.square
        path = f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0"
    elif len(points) == 1:
        path = f"M{points[0][0] // 1:g} {points[0][1] // 1:g}h1v1h-1z"
    else:
        path = "M" + "L".join(f"{x:g} {y:g}" for x, y in points) + "z" * shape.filled if points else ""
    traits = {
        "filled": shape.filled,
        "solid": feature.solid,
        "opaque": feature.opaque,
        "rough": feature.cost > 1,
        "cover": feature.cover > 0,
    }
    return Outline(path, " ".join([shape.sort, *(each for each, holds in traits.items() if holds)]), name)


class MapLog(Listener):
    """Notes each leg of each move, and each change of a wall, door or area, under the line of the story."""

    def __init__(self, run: Run, battlemap: Battlemap) -> None:
        self.fight, self.map, self.ground = run.fight, battlemap, cast("Battlefield", run.fight.ground)
        #: Every state that a feature was ever in, and the lines at which that began and ended.
        self._states: list[tuple[Feature, str]] = []
        self._lines: list[list[int | None]] = []
        self._current: dict[int, int] = {}
        self._board: object = None
        self._stood: dict[Combatant, tuple[float, float, int]] = {}
        self._waiting: list[tuple[Combatant, tuple[float, float, int]]] = []
        self._moves: list[tuple[int, Combatant, tuple[float, float, int]]] = []
        run.subscribe(self)

    def began(self, event: Occurrence) -> None:
        self._see(*(each for each in event.fields.values() if isinstance(each, Combatant)))

    finished = began

    def _see(self, *figures: Combatant) -> None:
        for who in filter(self._stood.__contains__, figures):
            try:
                with self.fight.looking():
                    place = self.ground.extent(who)
            except RulesError:
                continue
            if place != self._stood[who]:
                self._stood[who] = place
                self._waiting.append((who, place))

    def note(self, line: int, figures: list[Thing]) -> None:
        """Put down to a line whatever has changed since the last."""
        watched = [who for who in figures if isinstance(who, Combatant)]
        self._stood |= {who: (0, 0, 0) for who in watched if who not in self._stood}
        self._see(*watched)
        self._moves += [(line, *each) for each in self._waiting]
        self._waiting.clear()
        with self.fight.looking():
            board = self.ground.board
        if board is self._board:
            return
        self._board = board
        for place, (feature, thing) in enumerate(
            zip(board.features, self.ground.terrain.things, strict=True)
        ):
            old = self._current.get(place)
            if old is None or self._states[old][0] != feature:
                if old is not None:
                    self._lines[old][1] = line
                self._current[place] = len(self._states)
                self._states.append((feature, thing.name))
                self._lines.append([line, line if feature.gone else None])

    def backdrop(self) -> Backdrop:
        return backdrop(self.map, self._states)

    def data(self, number_of: Callable[[Combatant], int]) -> dict[str, Any]:
        return {
            "shown": {n: lines for n, lines in enumerate(self._lines) if lines != [0, None]},
            "moves": [[line, number_of(who), *place] for line, who, place in self._moves],
        }
