"""Spoils what a game master brings from elsewhere, for fuzz_files.py.

Each gives diagnostics or is used, with no traceback and no hang. And nothing is lost unseen: a word that is
put into a spreadsheet or a stat block must turn up in the entries or in the remarks on them.
"""

import io
import json
import re
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from openpyxl import Workbook

from rulewright.encounters.encounter import load_encounter
from rulewright.encounters.run import Run
from rulewright.importers import importing
from rulewright.reports.map_text import map_lines
from rulewright.source.diagnostics import RulesError

SAMPLES = Path(__file__).parents[1] / "tests" / "importers" / "samples"
#: No rule or stock phrase has this word.
MARKER = "zqxvy"
#: Checking the entries against the game takes a hundred times as long as reading them.
CHECKED_ONE_IN = 25
_SIGNS = (*"{}[]():,;.-+#'\"!&*|>=/\\%\t\n –—“é½²٣İ\x00\u202e", "\n\n", "  ", "1/0", "d", "0d0", "9" * 40)
_VALUES = (None, True, "", "x", [], {}, [[]], [{}], 0, -1, 0.5, 1e-9, 1e9, 1e308, 10**30, float("nan"))
_FIGHT = """\
format: 2
ruleset: walk.yaml
rounds: 2
map: {}
sides:
  squad: {{members: {{vex: {{at: {}}}}}}}
  cult: {{members: {{grub: {{at: {}}}}}}}
"""
#: A small game, since a shipped one would take most of the time to check.
_WALK = """\
format: 2
combatant: {at: point}
report: {position: at}
phases:
  round:
    for: actor
    in: combatants
    effects:
      - let: {other: "first(combatants, it != actor)"}
      - say: "{in_sight(actor, other)} {walking_distance(actor, other)} {count(walls()) + count(doors())}"
      - set: {actor.at: "last([actor.at] + route(actor, other, 5, [other]))"}
"""
_SKETCH = "########\n#A..#.%#\n#.~~+..#\n#...#.B#\n########"


class Spoiled(NamedTuple):
    name: str
    old: str
    new: str
    #: Whether it was taken. Raises if a promise is broken.
    attempt: Callable[[], bool]


def spoiled_text(text: str, chance: Random) -> str:
    for _ in range(chance.choice([1, 1, 2, 5])):
        parts = re.split(chance.choice([r"(?<=\n)", r"(?<=\W)", r"(?<=\W)", ""]), text)
        at, other = chance.randrange(len(parts)), chance.choice(parts)
        changes = ("", other, parts[at] + other, parts[at] + chance.choice(_SIGNS), parts[at].upper())
        parts[at] = chance.choice([*changes * 5, parts[at] * 300])
        text = "".join(parts)[:50_000]
    return text


def spoiled_data(value: Any, chance: Random) -> Any:
    """One part of some JSON is dropped, doubled or replaced."""
    if not (value and isinstance(value, list | dict)) or chance.random() < 0.08:
        near = value + chance.uniform(-3, 3) if isinstance(value, int | float) else value
        return chance.choice(
            [chance.choice(_VALUES), spoiled_text(near, chance) if near == str(near) else near]
        )
    pairs = list(value.items() if isinstance(value, dict) else enumerate(value))
    key, part = pairs[at := chance.randrange(len(pairs))]
    pairs[at : at + 1] = chance.choice([[], [(key, part)] * 2, *[[(key, spoiled_data(part, chance))]] * 10])
    return dict(pairs) if isinstance(value, dict) else [part for _, part in pairs]


def _with_marker(text: str, chance: Random, places: str) -> str:
    at = chance.choice([found.start() for found in re.finditer(f"{places}|$", text)])
    return f"{text[:at]} Also {MARKER} too.{text[at:]}"


def _fights(written: str, starts: tuple[str, str], export: str = "") -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "hall.dd2vtt").write_text(export, encoding="utf-8")
        Path(folder, "walk.yaml").write_text(_WALK, encoding="utf-8")
        (path := Path(folder, "fight.yaml")).write_text(_FIGHT.format(written, *starts), encoding="utf-8")
        try:
            map_lines(Run(load_encounter(str(path)), 1).play().fight, 100)
        except RulesError as error:
            assert error.diagnostics and all(each.hint for each in error.diagnostics), "no hint"
            return False
    return True


def _imports(data: bytes, name: str, checked: bool) -> bool:
    try:
        if checked:
            imported = importing.import_entries(data, name, "srd5")
            entries, stray = list(imported.entries.values()), imported.stray
        else:
            entries, stray = importing.read_entries(data, name, _rules())
    except RulesError as error:
        assert error.diagnostics, "no diagnostic"
        assert all(each.span.source.name == name for each in error.diagnostics), "what it wrote is refused"
        return False
    if MARKER.encode() in data and not name.endswith(".xlsx"):
        assert MARKER in f"{entries} {stray}".lower(), f"a word was lost {hash(data) % 6}"
    return True


@cache
def _rules() -> Any:
    return importing.declarations("srd5")


def map_files(chance: Random) -> Iterator[Spoiled]:
    def line(*points: tuple[float, float]) -> list[dict[str, float]]:
        return [{"x": x, "y": y} for x, y in points]

    export = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 1, "y": 2}, "map_size": {"x": 6, "y": 4}, "pixels_per_grid": 64},
        "line_of_sight": [line((4, 2), (4, 3)), line((4, 4), (4, 6), (6.5, 5.5))],
        "objects_line_of_sight": [line((2, 4), (3, 4), (3, 5), (2, 4))],
        "portals": [{"bounds": line((4, 3), (4, 4)), "closed": True}],
        "image": "",
    }
    old = json.dumps(export, indent=0)
    while True:
        new = json.dumps(spoiled_data(export, chance), indent=0)
        new = chance.choice([new, new, new, spoiled_text(old, chance)])
        yield Spoiled("map", old, new, partial(_fights, "{file: hall.dd2vtt}", ("[2, 2]", "[27, 2]"), new))


def sketches(chance: Random) -> Iterator[Spoiled]:
    while True:
        new = spoiled_text(_SKETCH, chance)
        written = "\n  sketch: |\n    " + new.replace("\n", "\n    ")
        yield Spoiled("sketch", _SKETCH, new, partial(_fights, written, ("A", "B")))


def spreadsheets(chance: Random) -> Iterator[Spoiled]:
    old = (SAMPLES / "foes.csv").read_text(encoding="utf-8")
    while True:
        headings, _, rows = spoiled_text(old, chance).partition("\n")
        new = f"{headings}\n" + _with_marker(rows, chance, "[ ,\n]")
        checked = not chance.randrange(CHECKED_ONE_IN)
        name, data = "foes.csv", new.encode()
        if chance.random() < 0.1:
            name, data = "foes.xlsx", _workbook(new, chance)
        yield Spoiled(name, old, new, partial(_imports, data, name, checked))


def _workbook(text: str, chance: Random) -> bytes:
    """Half of them have a damaged byte, or are cut short."""
    book, saved = Workbook(), io.BytesIO()
    for line in re.sub("[\0-\x08]", "", text).split("\n"):
        book.active.append(line.split(","))
    book.save(saved)
    data = saved.getvalue()
    at = chance.randrange(len(data))
    return chance.choice([data, data, data[:at], data[:at] + chance.randbytes(1) + data[at + 1 :]])


def stat_blocks(chance: Random) -> Iterator[Spoiled]:
    samples = {path.name: path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*-20*"))}
    while True:
        name, old = chance.choice(list(samples.items()))
        if name.endswith(".json"):
            old = json.dumps(json.loads(old), indent=0)
            new = json.dumps(spoiled_data(json.loads(old), chance), indent=0)
        else:
            new = _with_marker(chance.choice([old, spoiled_text(old, chance)]), chance, r"\n|(?<=\.) ")
        checked = not chance.randrange(CHECKED_ONE_IN)
        yield Spoiled(name, old, new, partial(_imports, new.encode(), name, checked))


SORTS = {"map": map_files, "sketch": sketches, "spreadsheet": spreadsheets, "stat-block": stat_blocks}
