"""Results for a spreadsheet: one figure a row, with its 95% interval."""

import csv
import io
from collections.abc import Iterator

from rulewright.analysis.measuring.asking import Data
from rulewright.reports.terminal import safe

#: What a figure is, the side, the combatant's id and name, and the state, measure, rule or count of rounds.
Key = tuple[str, str, str, str, str]
_KEYS = ["figure", "side", "combatant", "name", "detail"]


def table(data: Data) -> Iterator[list[object]]:
    """The header, and then the rows."""
    if "fights" in data:
        yield ["fight", *_KEYS, "estimate", "low", "high", "runs", "seed"]
        for place, key, figure in _of_a_day(data):
            yield [
                place,
                *key,
                _value(figure),
                figure.get("low"),
                figure.get("high"),
                data["runs"],
                data["seed"],
            ]
        return
    if "tuned" in data:
        ordinary = {key: value for key, value in data.items() if key != "tuned"}
        header, *rows = table(ordinary)
        yield ["play", *header]
        yield from (["ordinary", *row] for row in rows)
        yield from (["sharp", *row] for row in list(table(ordinary | data["tuned"]))[1:])
        return
    steps, base = data.get("sweep", [data]), data.get("base")
    values = ["base", "changed", "difference"] if base else ["estimate"]
    yield [*steps[0].get("settings", ()), *_KEYS, *values, "low", "high", "runs", "seed"]
    for step in steps:
        for row in _compared(base, step) if base else _simulated(step):
            yield [*step.get("settings", {}).values(), *row, step.get("runs", data["runs"]), data["seed"]]


def csv_text(data: Data, marked: bool) -> str:
    """Unless it is `marked` as Unicode, Excel reads accented names in the system's old encoding."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_cell, row) for row in table(data))
    text = out.getvalue()
    return "\ufeff" * (marked and not text.isascii()) + text


def _cell(value: object) -> object:
    """Text that a spreadsheet might take for a formula, a number or a date gets an apostrophe."""
    if not isinstance(value, str):
        return value
    text = safe(value).replace("\n", " ").replace("\t", " ")
    return f"'{text}" if text and (not text[0].isalpha() or text.lower() in ("true", "false")) else text


def _simulated(arm: Data) -> Iterator[list[object]]:
    for key, figure in _figures(arm):
        yield [*key, _value(figure), figure.get("low"), figure.get("high")]


def _value(figure: Data) -> object:
    return figure.get("estimate", figure.get("mean"))


def _figures(arm: Data) -> Iterator[tuple[Key, Data]]:
    runs, sides = arm["runs"], arm["sides"]
    for key, side in sides.items():
        yield ("wins", key, "", side["name"], ""), arm["chances"]["wins"][key]
    for key in ("draws", "unfinished"):
        yield (key, "", "", "", ""), arm["chances"][key]
    yield ("rounds", "", "", "", ""), arm["rounds"]
    for rounds, count in arm["rounds"]["counts"].items():
        yield ("lasts", "", "", "", f"rounds: {rounds}"), {"estimate": count / runs}
    for key, side in sides.items():
        if side["losses"]:
            yield ("losses", key, "", side["name"], ""), side["losses"]
    for each in arm["combatants"]:
        who = each["side"], each["id"], each["name"]
        if each["spawned"]:
            yield ("joins", *who, ""), {"estimate": each["present"] / runs}
        if each["lost"]:
            yield ("lost", *who, ""), each["lost"]
        for state, chance in each["states"].items():
            yield ("state", *who, state), chance
    for text, measure in arm["measures"].items():
        yield ("measure", "", "", "", text), measure
    for rule in arm["rules"]:
        yield (rule["sort"], "", "", "", rule["id"]), {"estimate": rule["fired"] / runs}


def _of_a_day(data: Data) -> Iterator[tuple[int, Key, Data]]:
    side = data["side"]
    for place, fight in enumerate(data["fights"], 1):
        for what in filter(fight.get, ("through", "wins", "falls", "rounds", "losses")):
            yield place, (what, side, "", fight["encounter"], ""), fight[what]
        for what in filter(fight.get, ("arrives", "arrives_to_fall", "leaves")):
            for name, amount in fight[what].items():
                yield place, (what, side, "", fight["encounter"], name), {"estimate": amount}
        for text, measure in fight["measures"].items():
            yield place, ("measure", "", "", "", text), measure
    for each in data["combatants"]:
        who = side, each["id"], each["name"]
        yield place, ("survives", *who, ""), each["through"]
        for state, chance in each["states"].items():
            yield place, ("state", *who, state), chance


def _compared(base: Data, step: Data) -> Iterator[list[object]]:
    other = step["other_differences"]
    differences = {
        **{("wins", side, "", ""): each for side, each in step["difference"].items()},
        **{(key, "", "", ""): other[key] for key in ("draws", "unfinished", "rounds")},
        **{("losses", side, "", ""): each for side, each in other["losses"].items()},
        **{("measure", "", "", text): each for text, each in other["measures"].items()},
    }
    for each in other["combatants"]:
        who = each["side"], each["id"]
        differences["lost", *who, ""] = each["lost"]
        differences |= {("state", *who, state): change for state, change in each["states"].items()}
    old, new = (
        {(*key[:3], key[4]): (key, figure) for key, figure in _figures(arm)}
        for arm in (base, step["changed"])
    )
    for place, (key, _) in (old | new).items():
        change = differences.get(place, {})
        values = (_value(arm[place][1]) if place in arm else None for arm in (old, new))
        yield [*key, *values, *map(change.get, ("estimate", "low", "high"))]
