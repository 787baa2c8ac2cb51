"""What a game master is shown of a day."""

from collections.abc import Iterator

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, in_a_row, plain_words
from rulewright.reports.measuring.wording import between, number, percent, spelling
from rulewright.reports.parts import Bar, Cell, Report, Stack, Table

_MOST_MEMBERS, _MOST_AMOUNTS, _MOST_IN_A_VERDICT = 20, 7, 2


def report(data: Data) -> Report:
    rules = data["ruleset"] + (f" with {', '.join(data['house_rules'])}" if data["house_rules"] else "")
    about = [rules, ", ".join(data["set"]), counted(data["runs"], "day"), f"seed {data['seed']}"]
    title = f"A day of {counted(len(data['fights']), 'fight')} for {data['name']}"
    tables = [each for each in _tables(data) if each.rows]
    return Report(title, "; ".join(filter(None, about)), verdict(data), tables, data["notes"])


def verdict(data: Data) -> str:
    name, through = data["name"], data["through"]
    opening = f"The chance for {name} to come through is {percent(through['estimate'])} ({between(through)})."
    place, worst = max(enumerate(data["fights"], 1), key=lambda each: each[1]["falls"]["estimate"])
    if not worst["arrives_to_fall"]:
        return opening
    often = percent(worst["falls"]["estimate"])
    where = f"It most often ends in fight {place}, {worst['encounter']}: on {often} of days"
    fresh, worn = data["fights"][0]["arrives"], worst["arrives_to_fall"]
    amounts = [
        f"{number(worn[key], places=1)} {plain_words(key)} ({number(fresh[key], places=1)} at the start)"
        for key in _telling(data)
        if place > 1 and key in worn and key in fresh and worn[key] != fresh[key]
    ][:_MOST_IN_A_VERDICT]
    return f"{opening} {where}" + (f", arriving with {in_a_row(amounts)}." if amounts else ".")


def _telling(data: Data) -> list[str]:
    """The amounts that the day changes."""
    stages = [each[when] for each in data["fights"] for when in ("arrives", "leaves") if each[when]]
    keys = dict.fromkeys(key for each in stages for key in each)
    return [key for key in keys if len({each[key] for each in stages if key in each}) > 1]


def _tables(data: Data) -> Iterator[Table]:
    fights = {f"{place}. {each['encounter']}": each for place, each in enumerate(data["fights"], 1)}
    rows: list[list[Cell]] = [
        [
            label,
            percent(each["wins"]["estimate"]) if each["wins"] else "-",
            *(percent(each[key]["estimate"]) for key in ("falls", "through")),
            between(each["through"]),
            Stack([Bar(each["through"]["estimate"], 0), Bar(each["falls"]["estimate"], 1)]),
        ]
        for label, each in fights.items()
    ]
    notes = [
        f"Fight {place} was unfinished {counted(each['unfinished'], 'time')}, which ends the day."
        for place, each in enumerate(data["fights"], 1)
        if each["unfinished"]
    ]
    header = ["", "won, if reached", "ends here", "through", "95% interval", ""]
    yield Table("How far it gets", header, rows, " ".join(notes), [("through", 0), ("ends here", 1)])
    yield _wear(data)
    rows = [
        [label, *(number(each[key]["mean"]) for key in ("rounds", "losses"))]
        for label, each in fights.items()
        if each["reached"]
    ]
    yield Table("An average fight", ["", "rounds", "losses"], rows)
    members = data["combatants"]
    met = dict.fromkeys(name for each in members for name, how in each["states"].items() if how["estimate"])
    rows = [
        [
            each["name"],
            percent(each["through"]["estimate"]),
            *(percent(each["states"][name]["estimate"]) for name in met),
            Bar(each["through"]["estimate"], 0, each["through"]["low"], each["through"]["high"]),
        ]
        for each in members[:_MOST_MEMBERS]
    ]
    note = "Out of all days. The states are of those who come through."
    note += " The rest are in --csv and --json." * (len(members) > _MOST_MEMBERS)
    yield Table("Who comes through", ["", "chance", *map(plain_words, met), ""], rows, note)
    rows = [
        [f"{text}, after fight {place}", spelling(each)(each["mean"]), between(each, spelling(each))]
        for place, fight in enumerate(data["fights"], 1)
        for text, each in fight["measures"].items()
    ]
    yield Table("Measures", ["", "average", "95% interval"], rows)


def _wear(data: Data) -> Table:
    keys, stages = _telling(data)[:_MOST_AMOUNTS], []
    for place, each in enumerate(data["fights"], 1):
        rest = data["fights"][place - 2]["then"] if place > 1 else None
        stages += [
            (f"into fight {place}" + (f", after {plain_words(rest)}" if rest else ""), each["arrives"]),
            ("- on days that end there", each["arrives_to_fall"] if place > 1 else None),
            (f"out of fight {place}", each["leaves"]),
        ]
    drawn = next((key for key in keys if key != "members"), "members")
    most = max(abs(each.get(drawn, 0)) for _, each in stages if each) or 1
    rows: list[list[Cell]] = [
        [
            label,
            *(number(each[key], places=1) if key in each else "-" for key in keys),
            Bar(abs(each.get(drawn, 0)) / most, 0),
        ]
        for label, each in stages
        if each and keys
    ]
    note = "Each is the total over the side, on an average day that gets so far. A list counts its items."
    note += " More are in --csv and --json." * (len(_telling(data)) > _MOST_AMOUNTS)
    return Table("How worn it is", ["", *map(plain_words, keys), plain_words(drawn)], rows, note)
