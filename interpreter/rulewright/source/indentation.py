"""Tabs, and lines that are out of line."""

import re
from collections.abc import Iterator

from rulewright.source.diagnostics import Findings
from rulewright.source.draft import Draft, Edit

_LINES = re.compile(r"^([ \t]*)((?:- +)*)([^\s#].*)", re.MULTILINE)
_OPENS = re.compile(r":[ \t]*([|>][-+]?)?[ \t]*(#.*)?$")


def mend_tabs(draft: Draft, findings: Findings) -> None:
    if "\t" not in draft.text:
        return
    harmless = re.finditer(r"^[ \t]+(?=#|$)|(?<=[-:])\t+", draft.text, re.MULTILINE)
    draft.edit(Edit(*blank.span(), " " * len(blank[0])) for blank in harmless if "\t" in blank[0])
    lines = list(_LINES.finditer(draft.text))
    edits, shift, block = [], 0, None
    for number, line in enumerate(lines):
        if block is not None and len(line[1]) - len(line[1].lstrip(" ")) > block:
            continue
        opens = _OPENS.search(line[3])
        block = len(line[1]) if opens and opens[1] else None
        if "\t" not in line[1]:
            continue
        width = len(line[1].replace("\t", "  "))
        if not number or "\t" not in lines[number - 1][1]:
            shift = _meant(lines, number) - width
            at = line.start() + line[1].index("\t")
            hint = f"indent with spaces instead: {width + shift} on this line"
            findings.error(draft.span(at, at + 1), "indentation", "a tab is used as indentation", hint)
        edits.append(Edit(*line.span(1), " " * max(width + shift, 0)))
    draft.edit(edits)


def _meant(lines: list[re.Match[str]], number: int) -> int:
    """The indentation that a line's neighbours suggest."""
    if not number:
        return 0
    line, above = lines[number], lines[number - 1]
    column = len(above[1] + above[2])
    below = lines[number + 1][1] if number + 1 < len(lines) else ""
    under = 0 if "\t" in below else len(below) - len(line[2]) * (not below or not lines[number + 1][2])
    if _OPENS.search(line[3]):
        under -= 2
    if _OPENS.search(above[3]):
        return max(under, column + 2)
    if line[2]:
        dashes = (len(other[1]) for other in reversed(lines[max(number - 50, 0) : number]) if other[2])
        return next(dashes, column)
    if _OPENS.search(line[3]):
        return under if under > 0 else min(column, len(line[1].replace("\t", "  ")))
    return column


def realignments(text: str, index: int) -> Iterator[Edit]:
    """Ways to line up the line at an index, or one above it, likeliest first."""
    lines = list(_LINES.finditer(text))
    number = sum(line.start() <= index for line in lines) - 1
    if number < 1:
        return
    line, above = lines[number], lines[number - 1]
    meant, has = _meant(lines, number), len(line[1])
    # The first line of a block sets its indentation, so a slip there shows only further down.
    odd = [other for other in lines[:number] if len(other[1]) % 2]
    if len(odd) == 1 and not has % 2:
        for step in (-1, 1) if has < len(odd[0][1]) else (1, -1):
            yield Edit(*odd[0].span(1), " " * (len(odd[0][1]) + step))
    near = sorted(
        (has - 1, has + 1, has - 2, has + 2), key=lambda width: (abs(width - has), abs(width - meant))
    )
    for width in dict.fromkeys([*near[: 2 * (has % 2)], meant, *near]):
        if width >= 0 and width != has:
            yield Edit(*line.span(1), " " * width)
    yield Edit(*above.span(1), line[1])
