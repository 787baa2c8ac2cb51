"""A report in the words of the screen, which has tabs and boxes where a terminal has commands and flags."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rulewright.reports.parts import Report

_ON_SCREEN = {
    "`rulewright tune`": "“Better play”",
    "`rulewright why`": "“Why”, under Rules,",
    "--csv and --json": "the spreadsheet",
    "A larger --budget": "A longer search",
    "--seed": "seed",
    "--tuned": "“Also once each side has learnt to play it”",
    # The bar shows that, and the words stay when it is stopped.
    "Still searching: so far": "So far",
}


def on_screen(text: str, labels: Mapping[str, str]) -> str:
    """`labels` has what the forms call each thing that `--set` can change."""

    def setting(found: re.Match[str]) -> str:
        if not (label := labels.get(found[1])):
            return found[0]
        if found[1].endswith(".count"):
            return f"{found[2]} × {label.rpartition(':')[0]}"
        return f"{label} {found[2]}"

    for typed, shown in _ON_SCREEN.items():
        text = text.replace(typed, shown)
    return re.sub(r"([\w.]+)=(-?\w+)", setting, text)


def reworded(report: Report, labels: Mapping[str, str]) -> Report:
    tables = [
        replace(
            each,
            title=on_screen(each.title, labels),
            header=[labels.get(cell, cell) if "." in cell else cell for cell in each.header],
            note=on_screen(each.note, labels),
        )
        for each in report.tables
    ]
    about, verdict, *notes = (
        on_screen(each, labels) for each in (report.about, report.verdict, *report.notes)
    )
    return replace(report, about=about, verdict=verdict, tables=tables, notes=notes)
