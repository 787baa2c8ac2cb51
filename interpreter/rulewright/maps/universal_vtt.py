"""Universal VTT files, as Dungeondraft and other map makers export them."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, isfinite
from pathlib import Path
from typing import Any

from rulewright.maps.grid import MOST_MEGABYTES, MOST_POINTS, Point
from rulewright.maps.plan import Plan, check_size
from rulewright.source.confinement import check_readable
from rulewright.source.diagnostics import RulesError, Span, fault, suggest
from rulewright.source.files import names_in

#: What its features are marked as. No sketch has these, as they are no single characters.
WALL, SHUT_DOOR, OPEN_DOOR = "wall", "shut door", "open door"
SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_EXPORT = "export the map again as Universal VTT (`.dd2vtt`, `.uvtt` or `.df2vtt`)"
#: How each sort of picture begins, in base64.
_PICTURES = {"iVBOR": "png", "UklGR": "webp", "/9j/": "jpeg"}


def read_plan(path: Path, named_at: Span) -> Plan:
    """Features that lie wholly outside the picture, as in a part of a larger map, are left out."""
    data = _load(path, named_at)

    @contextmanager
    def reading(key: str) -> Iterator[None]:
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            message = f"`{path.name}` is not a Universal VTT map: its `{key}` is missing or makes no sense"
            raise fault(named_at, "bad-map", message, _EXPORT) from None

    with reading("resolution"):
        origin = _point(data["resolution"].get("map_origin") or {"x": 0, "y": 0})
        columns, rows = _point(data["resolution"]["map_size"])
        if min(columns, rows) <= 0:
            raise ValueError
    check_size(columns, rows, named_at)
    plan, count = Plan(ceil(columns), ceil(rows)), 0

    def add(mark: str, line: list[Any]) -> None:
        nonlocal count
        if (count := count + len(line)) > MOST_POINTS:
            message = f"`{path.name}` is past the limit of {MOST_POINTS:,} points in a map's walls"
            raise fault(named_at, "limit", message, "export the part of it where the fight is")
        points = tuple((_off_centre(x), _off_centre(y)) for x, y in (_point(each, origin) for each in line))
        if len(set(points)) > 1:
            across, down = zip(*points, strict=True)
            if max(across) >= 0 and max(down) >= 0 and min(across) <= columns and min(down) <= rows:
                plan.marks.append((mark, points))

    for key in ("line_of_sight", "objects_line_of_sight"):
        with reading(key):
            for line in data.get(key) or ():
                add(WALL, line)
    with reading("portals"):
        for portal in data.get("portals") or ():
            add(SHUT_DOOR if portal.get("closed", True) else OPEN_DOOR, portal["bounds"])
    return plan


def read_picture(path: Path, named_at: Span) -> str | None:
    """As a `data:` address. It is read apart from the plan, since only a page has a use for it."""
    text = _load(path, named_at).get("image")
    if not isinstance(text, str):
        return None
    text = "".join(text.rpartition(",")[2].split())
    sort = next((sort for start, sort in _PICTURES.items() if text.startswith(start)), None)
    return f"data:image/{sort};base64,{text}" if sort and re.fullmatch("[A-Za-z0-9+/=]+", text) else None


def _point(written: dict[str, Any], origin: Point = (0, 0)) -> Point:
    x, y = float(written["x"]) - origin[0], float(written["y"]) - origin[1]
    if not isfinite(x + y):
        raise ValueError
    return x, y


def _off_centre(place: float) -> float:
    """Walls are often drawn along the half squares. A little to one side, they leave those squares usable."""
    return place // 1 + 0.48 if abs(place % 1 - 0.5) < 0.02 else place


def _load(path: Path, at: Span) -> Any:
    check_readable(path, path.name, at)
    try:
        if not path.is_file():
            raise _missing(path, at)
        if path.stat().st_size > MOST_MEGABYTES * 1024 * 1024:
            message = f"`{path.name}` is past the limit of {MOST_MEGABYTES} MB for a map"
            raise fault(at, "limit", message, "export it with fewer pixels to a square")
        return json.loads(path.read_bytes())
    except OSError as error:
        message = f"`{path.name}` cannot be read: {(error.strerror or 'unknown reason').lower()}"
        raise fault(at, "unreadable-file", message, "expected a map file that you may open") from None
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            place = f"{path.name}:{error.lineno}:{error.colno}"
            fate = "damaged" if error.doc.rstrip().endswith("}") and error.pos < len(error.doc) else "cut off"
            raise fault(
                at, "bad-map", f"the map is {fate}, at {place}", f"copy it afresh, or {_EXPORT}"
            ) from None
    except (ValueError, RecursionError):
        pass
    raise fault(at, "bad-map", f"`{path.name}` is not a Universal VTT map", _EXPORT)


def _missing(path: Path, at: Span) -> RulesError:
    others = [name for name in names_in(path.parent) if name.endswith(SUFFIXES)]
    hint = suggest(path.name, others) if others else "a path in a file starts from that file's folder"
    return fault(at, "missing-file", f"there is no map file `{path.name}`", hint)
