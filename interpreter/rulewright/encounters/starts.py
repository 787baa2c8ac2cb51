"""Where to put a figure that its author has not placed yet."""

from collections import defaultdict
from math import dist
from statistics import fmean
from typing import Any

from rulewright.rules.battlemap import Battlemap

#: Rooms that take up this much of a map are what it is about, and not the ground round them.
_INDOORS = 0.1


def as_written(point: Any) -> Any:
    if isinstance(point, tuple | list):
        return [as_written(each) for each in point]
    return int(point) if point == int(point) else round(point, 6)


def side_starts(battlemap: Battlemap, sides: int) -> list[Any]:
    """A spot for each side, or else a point. They lie apart, and each can be walked to from the others."""
    if len(battlemap.spots) >= sides:
        return sorted(battlemap.spots)[:sides]
    board, grid = battlemap.first_board, battlemap.grid
    regions = defaultdict(list)
    for square, region in enumerate(board.on_foot.regions):
        if board.stands(board.on_foot, square) and not board.in_a_wall(grid.centre(square)):
            regions[region].append(grid.centre(square))
    if not regions:
        return []

    def is_indoors(points: list[tuple[float, float]]) -> bool:
        edges = (min(x, y, grid.size[0] - x, grid.size[1] - y) for x, y in points)
        return len(points) >= _INDOORS * grid.columns * grid.rows and min(edges) > grid.square

    doors = {
        tuple(fmean(each) // grid.square for each in zip(*piece.points, strict=True))
        for piece in battlemap.pieces
        if piece.sort == "door"
    }

    def has_a_door(points: list[tuple[float, float]]) -> bool:
        """A dungeon's entrance may lead off the map, but no door leads into the rock round it."""
        squares = ((x // grid.square, y // grid.square) for x, y in points)
        return len(points) >= _INDOORS * grid.columns * grid.rows and not doors.isdisjoint(squares)

    floor = max(regions.values(), key=lambda points: (is_indoors(points), has_a_door(points), len(points)))
    across, down = (sorted(each) for each in zip(*floor, strict=True))
    shares = [(0.25 + 0.5 * side / max(sides - 1, 1), 0.5) for side in range(sides)]
    wishes = (
        (across[int(x * len(floor))], down[int(y * len(floor))])
        for x, y in (share if grid.columns >= grid.rows else share[::-1] for share in shares)
    )
    return [as_written(min(floor, key=lambda point: dist(point, wish))) for wish in wishes]
