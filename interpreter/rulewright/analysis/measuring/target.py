"""Finds the step of a sweep at which a side's chance is nearest to a target, by racing the steps."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from time import thread_time
from uuid import uuid4

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.arms import is_a_sweep, plan, side_in
from rulewright.analysis.measuring.asking import (
    USUAL_EFFORT,
    Data,
    Effort,
    PlanError,
    Progress,
    Watch,
    one_sort_of_fault,
)
from rulewright.analysis.measuring.batches import play_batch
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.jobs import Arm, Job, Snapshot
from rulewright.analysis.measuring.questions import failed
from rulewright.analysis.measuring.results import simulation
from rulewright.analysis.measuring.stopping import Stopping, looks
from rulewright.analysis.measuring.totals import ArmTotals, Figure, Totals
from rulewright.encounters.encounter import Changes

#: A step is dropped on intervals this wide, since it is tested at each look and never comes back.
_HOPELESS = 3.0
_FIRST_LOOK, _GROWTH = 25, 1.5
_this_thread = threading.local()


@dataclass
class _Heat:
    """The steps that are still in the race. A worker compiles the job once, whichever heat brings it."""

    job: Job
    places: list[int]
    race: str = field(default_factory=lambda: uuid4().hex)

    @property
    def arms(self) -> list[Arm]:
        return [self.job.arms[place] for place in self.places]

    def play(self, runs: range) -> Totals:
        if getattr(_this_thread, "race", None) != self.race:
            _this_thread.compiled, _this_thread.race = self.job.compiled, self.race
        began = thread_time()
        totals = play_batch(
            [_this_thread.compiled[place] for place in self.places], self.job.seed, runs, False
        )
        return replace(totals, seconds=thread_time() - began)


@one_sort_of_fault()
def target(
    name: str,
    changes: Changes,
    side: str,
    percent: float,
    effort: Effort = USUAL_EFFORT,
    *,
    measures: Sequence[str] = (),
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Data:
    """The effort is that for each step that stays in the race."""
    if not 0 <= percent <= 100:
        raise PlanError("a target is a chance from 0 to 100 percent")
    if not any(is_a_sweep(each.partition("=")[2]) for each in changes.settings):
        raise PlanError(
            "--target needs steps to choose from: give --set a range, as in --set thug.count=1..6"
        )
    job, notes = plan(name, changes, measures, effort.seed, False, files)
    side_in(job.compiled[0].encounter, side)
    race, stopping = _Race(job, side, percent / 100), Stopping(effort)

    def so_far() -> Data:
        precision = {"precision": effort.precision} if effort.precision else {}
        return race.results(stopping.z) | precision | {"notes": [*notes, *stopping.notes]}

    def advanced(_: int) -> object:
        done, left = sum(race.runs), (stopping.forecast - race.totals.runs) * len(race.heat.places)
        return race.totals.failure or watch(Progress(done, done + left, so_far))

    with Dispatcher(effort.jobs, effort.scheduler) as dispatcher:
        for stretch in stopping.stretches(lambda: race.chances(stopping.z).values()):
            for count in looks(stretch.stop, _FIRST_LOOK, _GROWTH):
                if runs := range(race.totals.runs, count):
                    if failure := dispatcher.run(race.heat, runs, advanced, race.totals).failure:
                        raise failed(job, failure._replace(arm=race.heat.places[failure.arm]))
                    race.drop_the_hopeless()
    return so_far()


class _Race:
    def __init__(self, job: Job, side: str, chance: float) -> None:
        self._job, self._side, self._chance = job, side, chance
        self._arms, self._dropped = [ArmTotals() for _ in job.arms], dict[int, int]()
        self.heat, self.totals = _Heat(job, list(range(len(job.arms)))), Totals(self._arms)

    @property
    def runs(self) -> list[int]:
        return [self._dropped.get(place, self.totals.runs) for place in range(len(self._arms))]

    def chances(self, z: float) -> dict[int, intervals.Interval]:
        wins = {place: self._arms[place].figures[Figure("wins", self._side)] for place in self.heat.places}
        return {place: intervals.chance(each.count, self.totals.runs, z) for place, each in wins.items()}

    def _contenders(self, chances: dict[int, intervals.Interval]) -> list[int]:
        """Those that at their best are no farther from the target than any other is at its worst."""
        aim = self._chance
        within = min(max(each.high - aim, aim - each.low) for each in chances.values())
        return [place for place, each in chances.items() if max(each.low - aim, aim - each.high) <= within]

    def drop_the_hopeless(self) -> None:
        chances = self.chances(_HOPELESS)
        kept = self._contenders(chances)
        if kept != self.heat.places:
            self._dropped |= dict.fromkeys(chances.keys() - kept, self.totals.runs)
            seconds = self.totals.seconds * len(kept) / len(chances)
            self.heat = replace(self.heat, places=kept)
            self.totals = Totals([self._arms[place] for place in kept], self.totals.runs, seconds=seconds)

    def results(self, z: float) -> Data:
        job, chances = self._job, self.chances(z)
        steps = [
            {
                "settings": arm.swept,
                "dropped": place not in chances,
                **simulation(job, place, totals, runs, z),
            }
            for place, (arm, totals, runs) in enumerate(zip(job.arms, self._arms, self.runs, strict=True))
        ]
        nearest = sorted(
            self._contenders(chances), key=lambda place: abs(chances[place].estimate - self._chance)
        )
        summaries = [
            {
                "settings": steps[place]["settings"],
                **chances[place]._asdict(),
                "losses": steps[place]["sides"][self._side]["losses"],
            }
            for place in nearest
        ]
        return {
            **{key: steps[nearest[0]][key] for key in ("encounter", "ruleset", "runs", "seed")},
            "target": {"side": self._side, "chance": self._chance},
            "best": steps[nearest[0]] | summaries[0],
            "nearest": summaries,
            "played": sum(self.runs),
            "sweep": steps,
        }
