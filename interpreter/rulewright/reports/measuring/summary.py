"""What a game master is shown of a simulation, a comparison or a sweep."""

from collections.abc import Callable, Iterator

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, plain_words, shown
from rulewright.reports.measuring.wording import (
    between,
    headline,
    is_clear,
    number,
    percent,
    points,
    settings,
    some_rules,
    spelling,
)
from rulewright.reports.outline import left_out_line
from rulewright.reports.parts import Bar, Cell, Code, Report, Shift, Stack, Table

_MOST_MEMBERS, _MOST_BARS = 20, 20
_CLEAR = "* marks a clear change: its 95% interval leaves out zero."
_SHIFT = ["change", "95% interval", "less | more"]


def summary(data: Data) -> Report:
    arm = data.get("base") or data.get("sweep", [data])[0]
    rules = arm["ruleset"] + (f" with {', '.join(arm['house_rules'])}" if arm["house_rules"] else "")
    fights = counted(data["runs"], "pair" if "base" in data else "fight")
    fights += (" of fights" if "base" in data else "") + (" a step" if "sweep" in data else "")
    about = "; ".join(filter(None, [rules, _changes(data), fights, f"seed {data['seed']}"]))
    if "sweep" in data:
        tables = _sweep(data)
    elif "base" in data:
        tables = _comparison(data["base"], data["changed"], data)
    else:
        tables = _simulation(data)
    arms = _arms(data)
    first, *others = tables
    kept = [each for each in (first, _estimates(arms, "sweep" in data), *others) if each.rows]
    return Report(data["encounter"], about, headline(data), kept, [*data["notes"], *_left_out(arms)])


def _arms(data: Data) -> dict[str, Data]:
    steps = {settings(step["settings"]): step.get("changed", step) for step in data.get("sweep", [])}
    if "base" in data:
        return {"as written": data["base"]} | (steps or {"changed": data["changed"]})
    return steps or {"": data}


def _estimates(arms: dict[str, Data], by_arm: bool) -> Table:
    labels = {key: each["label"] for arm in arms.values() for key, each in arm["estimates"].items()}
    values = [[_estimate(arm["estimates"].get(key)) for key in labels] for arm in arms.values()]
    rows: list[list[Cell]]
    if by_arm:
        header, rows = (
            ["", *labels.values()],
            [[title, *row] for title, row in zip(arms, values, strict=True) if row],
        )
    else:
        header = ["", *arms] if len(arms) > 1 else []
        rows = [[label, *row] for label, *row in zip(labels.values(), *values, strict=True)]
    return Table("What the rules estimate", header, rows)


def _estimate(estimate: Data | None) -> str:
    value = estimate["value"] if estimate else "-"
    return f"{value:,}" if type(value) is int else shown(value)


def _left_out(arms: dict[str, Data]) -> list[str]:
    omissions = {name: each for arm in arms.values() for name, each in arm["left_out"].items()}
    return [left_out_line(name, each) for name, each in omissions.items()]


def _changes(data: Data) -> str:
    step = data.get("sweep", [data])[0]
    changed, swept = step.get("changed", step), step.get("settings", {})
    given = [each for each in changed["set"] if each.partition("=")[0].strip() not in swept]
    if "base" not in data:
        return ", ".join(given)
    old, new = data["base"]["house_rules"], changed["house_rules"]
    words = [f"add {each}" for each in new if each not in old]
    words += [f"drop {each}" for each in old if each not in new]
    words += [f"set {each}" for each in given] + [f"vary {each}" for each in swept]
    return f"the change: {', '.join(words)}" if words else ""


def _outcomes(arm: Data) -> list[tuple[str, int | None, Data]]:
    chances = arm["chances"]
    wins = [
        (side["name"], place, chances["wins"][key]) for place, (key, side) in enumerate(arm["sides"].items())
    ]
    return [*wins, ("draw", None, chances["draws"]), ("unfinished", None, chances["unfinished"])]


def _simulation(arm: Data) -> Iterator[Table]:
    rows: list[list[Cell]] = [
        [name, percent(each["estimate"]), between(each), Bar(*_bar(each, side))]
        for name, side, each in _outcomes(arm)
    ]
    notes = [f"A fight is unfinished if it lasts past {counted(arm['rounds']['limit'], 'round')}."] * bool(
        arm["unfinished"]
    )
    notes += [f"More than one side won in {counted(arm['shared_wins'], 'fight')}."] * bool(arm["shared_wins"])
    yield Table("Who wins", ["", "chance", "95% interval", ""], rows, " ".join(notes))
    yield _histogram(arm["rounds"], arm["runs"])
    yield from _fates(arm)
    rows = [
        [text, spell(each["mean"]), between(each, spell)]
        + ([f"{each[end]:,.6g}" if spell is number else "" for end in ("min", "max")])
        for text, each in arm["measures"].items()
        for spell in [spelling(each)]
    ]
    yield Table("Measures", ["", "average", "95% interval", "least", "most"], rows)
    yield _rules({"times a fight": arm})
    yield _replays({"": arm})


def _bar(chance: Data, side: int | None) -> tuple[float, int | None, float, float]:
    return chance["estimate"], side, chance["low"], chance["high"]


def _histogram(rounds: Data, runs: int) -> Table:
    """A long thin tail is gathered into the last bar."""
    counts, seen = {int(key): count for key, count in rounds["counts"].items()}, 0
    last = next(key for key, count in counts.items() if (seen := seen + count) >= 0.995 * runs)
    step = (last - rounds["min"]) // _MOST_BARS + 1
    bins = {}
    for low in range(rounds["min"], last + 1, step):
        high = low + step - 1 if low + step <= last else rounds["max"]
        label = f"{low}-{high}" if high > low else str(low)
        bins[label] = sum(count for key, count in counts.items() if low <= key <= high)
    rows: list[list[Cell]] = [
        [label, percent(count / runs), Bar(count / max(bins.values()))] for label, count in bins.items()
    ]
    usual = f"{rounds['p5']} to {rounds['p95']}" if rounds["p5"] < rounds["p95"] else rounds["p5"]
    note = f"A fight lasts {number(rounds['mean'])} rounds on average; at least nine in ten last {usual}."
    return Table("How long it takes", ["rounds", "fights", ""], rows, note, upright=True)


def _fates(arm: Data) -> Iterator[Table]:
    runs = arm["runs"]
    for place, (key, side) in enumerate(arm["sides"].items()):
        members = [each for each in arm["combatants"] if each["side"] == key and each["lost"]]
        late = any(each["spawned"] for each in members)
        rows: list[list[Cell]] = [
            [
                each["name"],
                *[percent(each["present"] / runs)] * late,
                *(percent(state["estimate"]) for state in each["states"].values()),
                Bar(*_bar(each["lost"], place)),
            ]
            for each in members[:_MOST_MEMBERS]
        ]
        if rows:
            header = ["", *["joins"] * late, *map(plain_words, arm["states"]), "chance to be lost"]
            note = f"Losses, those who do not survive, average {number(side['losses']['mean'])} a fight."
            yield Table(f"How it ends for {side['name']}", header, rows, note + _more(len(members)))


def _more(members: int) -> str:
    return f" The other {members - _MOST_MEMBERS:,} are in --csv and --json." * (members > _MOST_MEMBERS)


def _rules(arms: dict[str, Data]) -> Table:
    rates: dict[str, dict[str, float]] = {}
    for title, arm in arms.items():
        for rule in arm["rules"]:
            own = rates.setdefault(rule["id"], {})
            own[title] = own.get(title, 0) + rule["fired"] / arm["runs"]
    fired = sorted(
        (rule for rule, own in rates.items() if any(own.values())),
        key=lambda rule: -max(rates[rule].values()),
    )
    new = [rule for rule, own in rates.items() if len(own) < len(arms)]
    rows: list[list[Cell]] = [
        [rule, *(number(rates[rule][title]) if title in rates[rule] else "-" for title in arms)]
        for rule in dict.fromkeys(new + fired)
    ]
    idle = [rule for rule in rates if rule not in new and rule not in fired]
    note = f"Never fired: {some_rules(idle)}. " if idle else ""
    note += "Modifiers are not listed: they do not fire, but apply whenever their field is read."
    return Table(
        "How often each rule fires" + (" in a fight" if len(arms) > 1 else ""), ["", *arms], rows, note
    )


def _replays(arms: dict[str, Data]) -> Table:
    rows: list[list[Cell]] = [
        [
            title + (f"win for {arm['sides'][each['side']]['name']}" if each["side"] else each["outcome"]),
            Code(each["command"]),
        ]
        for title, arm in arms.items()
        for each in arm["replays"]
    ]
    return Table("Watch one such fight", [], rows)


def _signed(value: float) -> str:
    return number(value, "+")


def _change(difference: Data, spell: Callable[[float], str]) -> str:
    return spell(difference["estimate"]) + ("*" if is_clear(difference) else " ")


Row = tuple[str, float, float, Data, int | None]


def _changes_table(title: str, given: list[Row], chances: bool, note: str = "", least: float = 0) -> Table:
    """All its pictures have one scale, which reaches at least to `least`."""
    value, change = (percent, points) if chances else (number, _signed)
    reach = max([least, *(abs(each[3][end]) for each in given for end in ("low", "high"))])
    rows: list[list[Cell]] = [
        [
            *(name, value(old), value(new), _change(each, change), between(each, change)),
            Shift(each["estimate"] / reach, each["low"] / reach, each["high"] / reach, side),
        ]
        for name, old, new, each, side in given
    ]
    return Table(
        title, ["", "as written", "changed", "points" if chances else "change", *_SHIFT[1:]], rows, note
    )


def _comparison(base: Data, changed: Data, data: Data) -> Iterator[Table]:
    other, places = data["other_differences"], {side: place for place, side in enumerate(base["sides"])}
    differences = [*data["difference"].values(), other["draws"], other["unfinished"]]
    rows: list[Row] = [
        (name, old["estimate"], new["estimate"], each, side)
        for (name, side, old), (_, _, new), each in zip(
            _outcomes(base), _outcomes(changed), differences, strict=True
        )
        if side is not None or old["estimate"] or new["estimate"]
    ]
    yield _changes_table("Who wins", rows, True, _CLEAR, 0.1)
    old, new = base["rounds"]["mean"], changed["rounds"]["mean"]
    yield _changes_table(
        "How long it takes", [("rounds", old, new, other["rounds"], None)], False, "", old / 5
    )
    rows = [
        (side["name"], side["losses"]["mean"], changed["sides"][key]["losses"]["mean"], each, places[key])
        for key, each in other["losses"].items()
        for side in [base["sides"][key]]
    ]
    yield _changes_table("Losses in a fight (those who do not survive)", rows, False, "", 0.5)
    old, new = ({(each["side"], each["id"]): each for each in arm["combatants"]} for arm in (base, changed))
    rows, seen = [], dict.fromkeys(places, 0)
    for each in other["combatants"]:
        key = side, _ = each["side"], each["id"]
        seen[side] += 1
        if seen[side] <= _MOST_MEMBERS:
            before, after = old[key]["lost"]["estimate"], new[key]["lost"]["estimate"]
            rows.append((old[key]["name"], before, after, each["lost"], places[side]))
    note = "The rest are in --csv and --json." * (len(rows) < len(other["combatants"]))
    yield _changes_table("Chance to be lost", rows, True, note, 0.1)
    for text, each in other["measures"].items():
        old, new = base["measures"][text], changed["measures"][text]
        yield _changes_table("Measure", [(text, old["mean"], new["mean"], each, None)], old["type"] == "bool")
    arms = {"as written": base, "changed": changed}
    alone: list[list[Cell]] = [
        [text, title, spelling(each)(each["mean"]), between(each, spelling(each))]
        for title, arm in arms.items()
        for text, each in arm["measures"].items()
        if text not in other["measures"]
    ]
    yield Table("Measures of one arm", ["", "arm", "average", "95% interval"], alone)
    yield _rules(arms)
    yield _replays({f"{title}, ": arm for title, arm in arms.items()})


def _sweep(data: Data) -> Iterator[Table]:
    steps, swept = data["sweep"], ", ".join(data["sweep"][0]["settings"])
    labels = [", ".join(map(str, step["settings"].values())) for step in steps]
    arms = {"as written": data["base"]} if "base" in data else {}
    arms |= {label: step.get("changed", step) for label, step in zip(labels, steps, strict=True)}
    outcomes = {label: _outcomes(arm) for label, arm in arms.items()}
    columns = [
        each
        for each in zip(*outcomes.values(), strict=True)
        if each[0][1] is not None or any(c["estimate"] for *_, c in each)
    ]
    rows: list[list[Cell]] = [
        [
            label,
            *(percent(column[place][2]["estimate"]) for column in columns),
            Stack([Bar(each["estimate"], side) for _, side, each in outcomes[label]]),
        ]
        for place, label in enumerate(arms)
    ]
    margin = max(
        abs(each[end] - each["estimate"])
        for column in columns
        for *_, each in column
        for end in ("low", "high")
    )
    names = [column[0][0] for column in columns]
    legend = [(name, side) for (name, side, _), *_ in columns if side is not None]
    legend += [("nobody", None)] * (len(legend) < len(columns))
    note = f"The 95% interval of each chance reaches at most {points(margin)[1:]} points from it."
    yield Table("Who wins", [swept, *names, ""], rows, note, legend)

    first = next(iter(arms.values()))
    losing = [key for key in first["sides"] if all(arm["sides"][key]["losses"] for arm in arms.values())]
    measures = list(dict.fromkeys(text for arm in arms.values() for text in arm["measures"]))
    losses = [f"losses: {first['sides'][key]['name']}" for key in losing]
    rows = [
        [
            label,
            number(arm["rounds"]["mean"]),
            *(number(arm["sides"][key]["losses"]["mean"]) for key in losing),
            *(spelling(each)(each["mean"]) if each else "-" for each in map(arm["measures"].get, measures)),
        ]
        for label, arm in arms.items()
    ]
    yield Table("An average fight", [swept, "rounds", *losses, *measures], rows)
    for place, (key, side) in enumerate(first["sides"].items() if "base" in data else ()):
        old = first["chances"]["wins"][key]["estimate"]
        given: list[Row] = [
            (label, old, arms[label]["chances"]["wins"][key]["estimate"], step["difference"][key], place)
            for label, step in zip(labels, steps, strict=True)
        ]
        table = _changes_table(f"Wins for {side['name']}", given, True, "" if place else _CLEAR, 0.1)
        table.header[0] = swept
        yield table
