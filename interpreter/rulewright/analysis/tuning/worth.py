"""`worth`: the wins that a side loses when it is denied each of its options in turn.

The method is restricted play: Jaffe et al., "Evaluating Competitive Game Balance with Restricted Play", 2012.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist
from time import thread_time
from typing import NamedTuple

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.arms import plan
from rulewright.analysis.measuring.asking import (
    USUAL_EFFORT,
    Data,
    Effort,
    PlanError,
    Progress,
    Watch,
    one_sort_of_fault,
)
from rulewright.analysis.measuring.batches import seed_of
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.jobs import Job, Snapshot, SnapshotFiles
from rulewright.analysis.measuring.questions import play
from rulewright.analysis.measuring.stopping import Stopping
from rulewright.analysis.measuring.totals import ArmTotals, Failure, Figure, Sums, Totals
from rulewright.analysis.tuning.draft import side_of
from rulewright.analysis.tuning.restrictions import Ending, Option, Restrictions, options_of
from rulewright.encounters.encounter import UNCHANGED, Changes, load_encounter
from rulewright.source.diagnostics import RulesError

#: In wins. An option is useless if its whole interval is within this of nothing.
NEGLIGIBLE = 0.02
#: It is dominant if this share of the side's wins goes with it.
DOMINANT = 0.5
_WINS = Figure("wins")


class _Figures(NamedTuple):
    """Of one option: wins with it less wins without, fights that it changes, and fights that then fail."""

    lost: Figure
    used: Figure
    failed: Figure

    @classmethod
    def of(cls, option: Option) -> "_Figures":
        return cls(*(Figure(what, detail=option.id) for what in cls._fields))


@dataclass
class _Job(Job):
    side: str = ""
    options: list[Option] = field(default_factory=list)

    @cached_property
    def restrictions(self) -> Restrictions:
        encounter = load_encounter(self.name, self.arms[0].changes, SnapshotFiles(self.snapshot))
        return Restrictions(encounter, self.side, self.options)

    def play(self, runs: range) -> Totals:
        restrictions, began, totals = self.restrictions, thread_time(), Totals([ArmTotals()], len(runs))
        free: dict[int, Ending] = {}
        try:
            for run in runs:
                seed = seed_of(self.seed, run)
                free[seed] = restrictions.play(seed, None)
        except RulesError as error:
            totals.failure = Failure(runs[len(free)], 0, error.diagnostics)
            return totals
        figures = totals.arms[0].figures
        figures[_WINS] = Sums.of(Counter(ending.won for ending in free.values()))
        for option in self.options:
            own, changed = _Figures.of(option), restrictions.changed(option, free)
            if changed is None:
                figures[own.failed] = Sums.of({1: 1})
            else:
                figures[own.lost] = Sums.of(
                    Counter(free[seed].won - each.won for seed, each in changed.items())
                )
                figures[own.used] = Sums.of({1: len(changed)})
        totals.seconds = max(thread_time() - began - restrictions.time_compiling(), 0)
        return totals

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in super().__getstate__().items() if name != "restrictions"}


@one_sort_of_fault()
def worth(
    name: str,
    side: str,
    changes: Changes = UNCHANGED,
    effort: Effort = USUAL_EFFORT,
    *,
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Data:
    """`options` has the most valuable first. Their intervals hold all together, 95 times in 100."""
    planned, notes = plan(name, changes, (), effort.seed, False, files)
    if planned.arms[0].swept:
        raise PlanError("options are weighed in one fight at a time: give --set one value, not a range")
    encounter = planned.compiled[0].encounter
    options = options_of(encounter, side_of(encounter, side))
    job = _Job(name, planned.arms, planned.snapshot, planned.seed, False, side, options)
    job.compiled, totals = planned.compiled, Totals([ArmTotals()])
    figures = totals.arms[0].figures
    # Bonferroni's correction.
    stopping = Stopping(effort, NormalDist().inv_cdf(1 - 0.025 / max(len(options), 1)))

    def weighed() -> Iterator[tuple[Option, intervals.Interval]]:
        for option in options:
            if not figures[(own := _Figures.of(option)).failed].count:
                yield option, intervals.difference_of_chances(figures[own.lost], totals.runs, stopping.z)

    def so_far() -> Data:
        wins, ranked = intervals.chance(figures[_WINS].count, totals.runs), {}
        for option, lost in sorted(weighed(), key=lambda each: -each[1].estimate):
            used = figures[_Figures.of(option).used].count / totals.runs
            if used or option.certain:
                mark = _mark(lost, wins.estimate, used)
                ranked[option.id] = {**lost._asdict(), "sort": option.sort, "used": used, "mark": mark}
        return {
            "encounter": encounter.name,
            "ruleset": encounter.ruleset.name,
            "house_rules": encounter.context.stack.house_rules,
            "set": list(changes.settings),
            "runs": totals.runs,
            "seed": job.seed,
            "side": side,
            "sides": {each.id: each.name for each in encounter.scene.sides},
            "wins": wins._asdict(),
            "tests": len(options),
            "options": ranked,
            "needed": [each.id for each in options if figures[_Figures.of(each).failed].count],
            "notes": [*notes, *stopping.notes],
        }

    with Dispatcher(effort.jobs, effort.scheduler) as dispatcher:
        for runs in stopping.stretches(lambda: (lost for _, lost in weighed())):
            play(
                dispatcher, job, runs, totals, lambda: watch(Progress(totals.runs, stopping.forecast, so_far))
            )
    return so_far()


def _mark(lost: intervals.Interval, wins: float, used: float) -> str:
    if lost.low > 0:
        return "dominant" if lost.estimate >= DOMINANT * wins else "useful"
    if lost.high < 0:
        return "harmful"
    return "useless" if not used or max(-lost.low, lost.high) <= NEGLIGIBLE else "unclear"
