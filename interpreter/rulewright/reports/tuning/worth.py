"""What a game master is shown of what each option is worth."""

from rulewright.analysis.measuring.asking import Data
from rulewright.analysis.tuning.worth import NEGLIGIBLE
from rulewright.language.formatting import counted, in_a_row
from rulewright.reports.measuring.wording import percent, points
from rulewright.reports.parts import Cell, Code, Report, Shift, Table
from rulewright.reports.tuning.tuned import about

_MOST_NAMED = 4


def with_words(data: Data) -> Data:
    """The same data with its verdict: what `--json` prints."""
    return data | {"verdict": _verdict(data)}


def _verdict(data: Data) -> str:
    side, wins, options = data["sides"][data["side"]], data["wins"]["estimate"], data["options"]

    def marked(*marks: str) -> list[str]:
        return [name for name, each in options.items() if each["mark"] in marks]

    def without(name: str) -> str:
        return f"from {percent(wins)} to {percent(max(0, wins - options[name]['estimate']))}"

    def listed(names: list[str]) -> str:
        more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
        return in_a_row([*(f"`{each}`" for each in names[:_MOST_NAMED]), *more])

    said = [f"No one option clearly adds to the wins for {side}, which are {percent(wins)}."]
    if good := marked("dominant", "useful"):
        said = [f"`{good[0]}` is worth the most: without it, wins for {side} fall {without(good[0])}."]
    if bad := marked("harmful"):
        said.append(f"`{bad[-1]}` is harmful as it is used: without it they rise {without(bad[-1])}.")
    # What tactics never pick may be the strongest option of all.
    untried = [name for name, each in options.items() if not each["used"] and each["sort"] != "thing"]
    kinds = {
        "Dominant": marked("dominant"),
        "Also harmful": bad[-2::-1],
        "Useless here": [name for name in marked("useless") if name not in untried],
        "Never used, so not weighed": untried,
    }
    return " ".join(said + [f"{title}: {listed(names)}." for title, names in kinds.items() if names])


def report(data: Data) -> Report:
    place = list(data["sides"]).index(data["side"])
    used = {name: each for name, each in data["options"].items() if each["used"]}
    reach = max([0.1, *(abs(each[end]) for each in used.values() for end in ("low", "high"))])
    rows: list[list[Cell]] = [
        [
            *(name, each["sort"], percent(each["used"]), points(each["estimate"])),
            *(f"{points(each['low'])} to {points(each['high'])}", each["mark"]),
            Shift(each["estimate"] / reach, each["low"] / reach, each["high"] / reach, place),
        ]
        for name, each in used.items()
    ]
    note = (
        f"`used` is the share of fights that go otherwise without it. The intervals allow for "
        f"{counted(data['tests'], 'test')}: 95 times in 100 they all hold. A dominant option takes "
        f"half the wins with it, and a useless one moves them by under {100 * NEGLIGIBLE:g} points."
    )
    header = ["", "sort", "used", "points", "interval", "", "harms | helps"]
    tables = [Table(f"Wins that {data['sides'][data['side']]} loses without each option", header, rows, note)]
    idle = [name for name in data["options"] if name not in used]
    rows = [[sort, names] for sort in ("action", "trigger", "thing") if (names := _of(sort, idle, data))]
    note = "These make no difference as the side plays now. `rulewright tune` finds out whether they could."
    tables.append(Table("Never used", [], rows, note))
    needed = [f"The rules fail without `{name}`, so it could not be weighed." for name in data["needed"]]
    fights = f"{counted(data['runs'], 'fight')} an option"
    kept = [each for each in tables if each.rows]
    return Report(data["encounter"], about(data, fights), _verdict(data), kept, [*data["notes"], *needed])


def _of(sort: str, names: list[str], data: Data) -> Cell | None:
    own = [name for name in names if data["options"][name]["sort"] == sort]
    return Code(", ".join(own)) if own else None
