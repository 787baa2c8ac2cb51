"""A working copy of a source, mended until it is YAML, that knows its way back to what was written."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from rulewright.source.diagnostics import Source, Span

#: Joiners and marks of direction mean something in some scripts and in emoji, so only go from amid ASCII.
INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]+|(?<![^\0-\x7f])[\u200c-\u200f]+(?![^\0-\x7f])")


def without_invisibles(text: str) -> str:
    return INVISIBLE.sub("", text)


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Draft:
    def __init__(self, source: Source, text: str) -> None:
        self.source = source
        self.text = text
        #: The text before any edit, each character where the source has it.
        self.written = text
        #: Where, in the source, values start that were reported and cannot be used.
        self.broken: set[int] = set()
        #: For each round of edits that moved text: where each edit ends after it, and before it.
        self._moves: list[tuple[list[int], list[int]]] = []

    def edit(self, edits: Iterable[Edit]) -> None:
        edits = sorted(edits)
        after, before = [0], [0]
        for start, end, text in edits:
            if len(text) != end - start:
                after.append(after[-1] + start - before[-1] + len(text))
                before.append(end)
        if len(after) > 1:
            self._moves.insert(0, (after, before))
        self.text = edited(self.text, edits)

    @property
    def moved(self) -> bool:
        return bool(self._moves)

    def original(self, index: int) -> int:
        for after, before in self._moves:
            move = bisect_right(after, index) - 1
            index += before[move] - after[move]
        return min(index, len(self.written))

    def span(self, start: int, end: int) -> Span:
        return Span(self.source, self.original(start), self.original(end))


def edited(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    parts = []
    for edit in edits:
        parts += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join(parts) + text[start:end]


def line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return end if end >= 0 else len(text)


def corrected(text: str, *edits: Edit) -> str:
    """A hint that shows a line as it should be."""
    start = text.rfind("\n", max(edits[0].start - 400, 0), edits[0].start) + 1
    start = max(start, edits[0].start - 400)
    line = edited(text, edits, start, min(line_end(text, edits[-1].end), edits[-1].end + 400))
    return "write: " + " ".join(part.strip() for part in line.strip().split("\n"))


def quoted(text: str, start: int, end: int) -> Edit:
    return Edit(start, end, json.dumps(" ".join(text[start:end].split()), ensure_ascii=False))
