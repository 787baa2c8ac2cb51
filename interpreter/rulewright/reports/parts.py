"""A report in parts, which a terminal and a page each draw in their own way."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Bar(NamedTuple):
    """Lengths run from 0 to 1. `side` is a side's place in the encounter, and None is nobody's."""

    length: float
    side: int | None = None
    low: float | None = None
    high: float | None = None


class Shift(NamedTuple):
    """A difference and its interval, on a line from -1 to 1."""

    estimate: float
    low: float
    high: float
    side: int | None = None


class Stack(NamedTuple):
    bars: list[Bar]


class Code(NamedTuple):
    text: str


Cell = str | Bar | Shift | Stack | Code


@dataclass
class Table:
    """The first cell of a row names it."""

    title: str
    header: list[str]
    rows: list[list[Cell]]
    note: str = ""
    #: The name of each colour, for a table of stacks.
    legend: list[tuple[str, int | None]] = field(default_factory=list)
    #: A page draws the rows' bars upright, as a histogram.
    upright: bool = False


@dataclass
class Report:
    title: str
    about: str
    verdict: str
    tables: list[Table]
    notes: list[str]
