"""When to stop playing. The results are looked at only at fixed counts, so the workers have no say in it."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.intervals import Interval, Z

#: Stopping once an interval is narrow favours the samples that understate the spread, which costs up to two
#: points of coverage. Intervals this much wider make that good.
_ALLOWANCE = 2.1 / Z
_FIRST_LOOK, _GROWTH = 200, 1.2


def looks(most: int, first: int = _FIRST_LOOK, growth: float = _GROWTH) -> Iterator[int]:
    """Rising counts of runs, each of two significant figures, and then `most`."""
    count = first
    while count < most:
        yield count
        count = int(float(f"{count * growth:.2g}"))
    yield most


class Stopping:
    """Play each of the `stretches`, and work every interval out with `z`."""

    def __init__(self, effort: Effort, z: float = Z) -> None:
        """Give `z` where the intervals allow for the number of tests."""
        self._effort = effort
        self.z = z * _ALLOWANCE if effort.precision else z
        #: How many runs it looks like taking.
        self.forecast = min(effort.most_runs, _FIRST_LOOK) if effort.precision else effort.most_runs
        #: For the user, if `runs` ran out first.
        self.notes: list[str] = []

    def stretches(self, watched: Callable[[], Iterable[Interval]]) -> Iterator[range]:
        """`watched` gives the intervals that must be narrow, from all the runs so far."""
        precision, most, done, reach = self._effort.precision, self._effort.most_runs, 0, 0.0
        if not precision:
            yield range(most)
            return
        for count in looks(most):
            needed = ceil(done * (reach / precision) ** 2)
            self.forecast = next((each for each in looks(most) if each >= max(count, needed)), most)
            yield range(done, count)
            done, reach = count, 100 * max((each.reach for each in watched()), default=0)
            if reach <= precision:
                return
        self.notes.append(
            f"The runs ran out at {most:,}, with intervals that reach {reach:.3g} points, not {precision:g}."
        )
