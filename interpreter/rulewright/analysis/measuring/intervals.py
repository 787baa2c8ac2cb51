"""95% intervals. The methods are set out in docs/measuring.md."""

from math import sqrt
from typing import NamedTuple

from rulewright.analysis.measuring.totals import Sums

_Z = 1.959963984540054
_FIRST_STUDENTS = (12.706, 4.303, 3.182, 2.776)


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float


def chance(count: int, runs: int) -> Interval:
    """Wilson's score interval."""
    widened = runs + _Z * _Z
    centre = (count + _Z * _Z / 2) / widened
    half = _Z * sqrt(count * (runs - count) / runs + _Z * _Z / 4) / widened
    return Interval(count / runs, centre - half if count else 0.0, centre + half if count < runs else 1.0)


def mean(sums: Sums, runs: int, grain: int = 1) -> Interval | None:
    """Student's interval, which one run cannot give."""
    if runs < 2:
        return None
    variance = (runs * sums.squares - sums.total**2) / (runs * (runs - 1) * grain**2)
    estimate, half = sums.total / (runs * grain), _student(runs - 1) * sqrt(variance / runs)
    return Interval(estimate, estimate - half, estimate + half)


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_STUDENTS):
        return _FIRST_STUDENTS[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def difference(pairs: Sums, runs: int, grain: int = 1, span: float = 1) -> Interval:
    """The mean of paired differences, as if two more pairs had differed, one each way.

    They differ by the usual size of a difference, or by `span` if there was none. So a handful of
    differing pairs proves nothing, and nor does their absence. For a chance this is Bonett and Price's.
    """
    total, squares = pairs.total / grain, pairs.squares / grain**2
    usual = squares / pairs.count if pairs.count else span * span
    padded = runs + 2
    centre, half = total / padded, _Z * sqrt(squares + 2 * usual - total * total / padded) / padded
    return Interval(pairs.total / (runs * grain), centre - half, centre + half)


def difference_of_chances(pairs: Sums, runs: int) -> Interval:
    estimate, low, high = difference(pairs, runs)
    return Interval(estimate, max(low, -1.0), min(high, 1.0))
