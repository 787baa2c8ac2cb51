"""`simulate` and `compare`, each as one call of the shape that `asking.py` sets out."""

from collections.abc import Callable, Iterator, Sequence

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.arms import plan
from rulewright.analysis.measuring.asking import (
    USUAL_EFFORT,
    Effort,
    MeasuringError,
    Progress,
    Watch,
    one_sort_of_fault,
)
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.jobs import Job, Snapshot
from rulewright.analysis.measuring.results import Results, replay_command, results
from rulewright.analysis.measuring.stopping import Stopping
from rulewright.analysis.measuring.totals import ArmTotals, Failure, Figure, Totals
from rulewright.encounters.encounter import UNCHANGED, Changes


@one_sort_of_fault()
def simulate(
    name: str,
    changes: Changes = UNCHANGED,
    effort: Effort = USUAL_EFFORT,
    *,
    measures: Sequence[str] = (),
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Results:
    """Who wins, how soon, and who falls. Texts in `files` go before what is on the disk."""
    return measured(*plan(name, changes, measures, effort.seed, False, files), effort, watch)


@one_sort_of_fault()
def compare(
    name: str,
    changes: Changes,
    effort: Effort = USUAL_EFFORT,
    *,
    measures: Sequence[str] = (),
    watch: Watch = id,
    files: Snapshot | None = None,
    base: Changes = UNCHANGED,
) -> Results:
    """What the changes do to the encounter as written, or as `base` has already changed it."""
    return measured(*plan(name, changes, measures, effort.seed, True, files, base), effort, watch)


def measured(job: Job, notes: list[str], effort: Effort, watch: Watch) -> Results:
    """Play a job that is planned. If it is paired, `precision` is asked of the changes in wins."""
    totals, stopping = Totals([ArmTotals() for _ in job.arms]), Stopping(effort)

    def wins() -> Iterator[intervals.Interval]:
        for compiled, arm in list(zip(job.compiled, totals.arms, strict=True))[job.paired :]:
            for figure in (Figure("wins", side.id) for side in compiled.encounter.scene.sides):
                if job.paired:
                    yield intervals.difference_of_chances(arm.differences[figure], totals.runs, stopping.z)
                else:
                    yield intervals.chance(arm.figures[figure].count, totals.runs, stopping.z)

    def so_far() -> Results:
        data = results(job, totals, [*notes, *stopping.notes], stopping.z)
        return Results(data | ({"precision": effort.precision} if effort.precision else {}), job, totals)

    with Dispatcher(effort.jobs, effort.scheduler) as dispatcher:
        for runs in stopping.stretches(wins):
            play(
                dispatcher, job, runs, totals, lambda: watch(Progress(totals.runs, stopping.forecast, so_far))
            )
    return so_far()


def play(
    dispatcher: Dispatcher, job: Job, runs: range, totals: Totals, advanced: Callable[[], object]
) -> None:
    """Add these runs to the totals. Raises `MeasuringError` if one fails."""
    dispatcher.run(job, runs, lambda _: totals.failure or advanced(), totals)
    if failure := totals.failure:
        raise failed(job, failure)


def failed(job: Job, failure: Failure) -> MeasuringError:
    message = f"Fight {failure.run + 1:,} failed, so the job stopped."
    return MeasuringError(message, failure.diagnostics, replay_command(job, failure.arm, failure.run))
