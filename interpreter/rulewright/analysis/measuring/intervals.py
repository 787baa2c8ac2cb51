"""95% intervals. The methods are set out in docs/measuring.md."""

from math import sqrt
from typing import NamedTuple

from rulewright.analysis.measuring.totals import Sums

#: How many standard errors an interval reaches either way, when the number of runs was fixed beforehand.
Z = 1.959963984540054
_FIRST_STUDENTS = (12.706, 4.303, 3.182, 2.776)


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float

    @property
    def reach(self) -> float:
        """How far it goes from the estimate, on its longer side."""
        return max(self.high - self.estimate, self.estimate - self.low)


def chance(count: int, runs: int, z: float = Z) -> Interval:
    """Wilson's score interval."""
    widened = runs + z * z
    centre = (count + z * z / 2) / widened
    half = z * sqrt(count * (runs - count) / runs + z * z / 4) / widened
    return Interval(count / runs, centre - half if count else 0.0, centre + half if count < runs else 1.0)


def mean(sums: Sums, runs: int, grain: int = 1, z: float = Z) -> Interval | None:
    """Student's interval, which one run cannot give."""
    if runs < 2:
        return None
    variance = (runs * sums.squares - sums.total**2) / (runs * (runs - 1) * grain**2)
    estimate, half = sums.total / (runs * grain), z / Z * _student(runs - 1) * sqrt(variance / runs)
    return Interval(estimate, estimate - half, estimate + half)


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_STUDENTS):
        return _FIRST_STUDENTS[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def difference(pairs: Sums, runs: int, grain: int = 1, span: float = 1, z: float = Z) -> Interval:
    """The mean of paired differences, as if two more pairs had differed, one each way.

    They differ by the usual size of a difference, or by `span` if there was none. So a handful of
    differing pairs proves nothing, and nor does their absence. For a chance this is Bonett and Price's.
    """
    total, squares = pairs.total / grain, pairs.squares / grain**2
    usual = squares / pairs.count if pairs.count else span * span
    padded = runs + 2
    centre, half = total / padded, z * sqrt(squares + 2 * usual - total * total / padded) / padded
    return Interval(pairs.total / (runs * grain), centre - half, centre + half)


def difference_of_chances(pairs: Sums, runs: int, z: float = Z) -> Interval:
    estimate, low, high = difference(pairs, runs, z=z)
    return Interval(estimate, max(low, -1.0), min(high, 1.0))
