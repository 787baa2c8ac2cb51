"""A comparison under ordinary play and under sharp play, side by side."""

from dataclasses import replace

from rulewright.analysis.measuring.asking import Data
from rulewright.reports.measuring.summary import summary
from rulewright.reports.parts import Cell, Code, Report, Table
from rulewright.reports.tuning.sentences import sentence

_ARMS = {"base": "as written", "changed": "changed"}


def report(data: Data) -> Report:
    """`data` has its verdicts."""
    tuned = data["tuned"]
    ordinary, sharp = summary(data), summary(data | tuned)
    names = {side: each["name"] for side, each in data["base"]["sides"].items()}
    adapted = []
    for side, name in names.items():
        arms = {title: tuned["tactics"][arm][side] for arm, title in _ARMS.items()}
        arms = {"in both arms": arms["changed"]} if arms["changed"] == arms["as written"] else arms
        rows: list[list[Cell]] = [
            [title * (not place), Code(words)]
            for title, changes in arms.items()
            for place, words in enumerate(list(map(sentence, changes)) or ["It plays as it did."])
        ]
        adapted.append(Table(f"Sharp play for {name}", [], rows))
    adapted[-1].note = "The intervals are for these tactics. Another --seed may find others."
    first, *others = (replace(each, title=f"{each.title}, under ordinary play") for each in ordinary.tables)
    tables = [replace(each, title=f"{each.title}, under sharp play") for each in sharp.tables]
    verdict = f"Under ordinary play: {ordinary.verdict} Under sharp play: {sharp.verdict}"
    return replace(ordinary, verdict=verdict, tables=[first, tables[0], *adapted, *tables[1:], *others])
