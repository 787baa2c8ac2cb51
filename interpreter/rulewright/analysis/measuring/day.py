"""A side through several fights, as one call of the shape that `asking.py` sets out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.arms import is_a_sweep
from rulewright.analysis.measuring.asking import (
    USUAL_EFFORT,
    Data,
    Effort,
    MeasuringError,
    PlanError,
    Progress,
    Watch,
    one_sort_of_fault,
)
from rulewright.analysis.measuring.batches import grain_of
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.itinerary import NOTHING
from rulewright.analysis.measuring.jobs import Snapshot
from rulewright.analysis.measuring.legs import HEADCOUNT, MOST_FIGHTS, DayJob, Leg
from rulewright.analysis.measuring.results import measure_data, number_data
from rulewright.analysis.measuring.stopping import Stopping
from rulewright.analysis.measuring.totals import GRAIN, ArmTotals, Figure, Figures, Totals
from rulewright.encounters.encounter import Changes
from rulewright.encounters.run import seed_for
from rulewright.language.formatting import counted, in_a_row


@one_sort_of_fault()
def day(
    names: Sequence[str],
    changes: Changes,
    side: str,
    between: Sequence[str] = (),
    effort: Effort = USUAL_EFFORT,
    *,
    measures: Sequence[str] = (),
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Data:
    """The chance that a side wins all in turn. `between` has one event for all gaps, or one for each."""
    gaps = len(names) - 1
    if not 0 <= gaps < MOST_FIGHTS:
        raise PlanError(f"a day has from 1 to {MOST_FIGHTS} fights")
    if between and (not gaps or len(between) not in (1, gaps)):
        raise PlanError(
            f"this day has {counted(gaps, 'gap')} between fights: give --between once for all, "
            f"or once for each, with `{NOTHING}` where nothing happens"
        )
    if any(is_a_sweep(each.partition("=")[2]) for each in changes.settings):
        raise PlanError("a day takes one value for each --set, not a range")
    rests = list(between) if len(between) == gaps else [*(between or [NOTHING])] * gaps
    changes = replace(changes, scripted=False, on_demand=True)
    job = DayJob(list(names), changes, side, rests, tuple(measures), files or Snapshot())
    job.seed = seed_for(job.legs[0].encounter, effort.seed)
    totals, stopping = Totals([ArmTotals() for _ in names]), Stopping(effort)

    def through() -> list[intervals.Interval]:
        return [intervals.chance(totals.arms[-1].figures[Figure("wins")].count, totals.runs, stopping.z)]

    def so_far() -> Data:
        data = _results(job, totals, stopping.z)
        precision = {"precision": effort.precision} if effort.precision else {}
        return data | precision | {"notes": [*_newcomers(job.legs), *_nobody_lost(job.legs), *stopping.notes]}

    def advanced(_: int) -> object:
        return totals.failure or watch(Progress(totals.runs, stopping.forecast, so_far))

    with Dispatcher(effort.jobs, effort.scheduler) as dispatcher:
        for runs in stopping.stretches(through):
            if failure := dispatcher.run(job, runs, advanced, totals).failure:
                where = f"fight {failure.arm + 1}, {job.legs[failure.arm].encounter.name}"
                message = f"Day {failure.run + 1:,} of seed {job.seed} failed in {where}, so the job stopped."
                raise MeasuringError(message, failure.diagnostics)
    return so_far()


def _newcomers(legs: list[Leg]) -> list[str]:
    notes = []
    for number, (earlier, later) in enumerate(pairwise(legs), 2):
        known = {each.id for each in earlier.side.members}
        if new := [each.name for each in later.side.members if each.id not in known]:
            notes.append(f"In fight {number}, {later.side.name} is joined by {in_a_row(new)}.")
    return notes


def _nobody_lost(legs: list[Leg]) -> list[str]:
    """A single fight counts losses by the first state, so a day that does not would mislead."""
    report = legs[0].encounter.ruleset.report
    if report.survives or not report.states:
        return []
    state, test = next(iter(report.states.items()))
    return [
        f"These rules have no `report.survives`, so all of a winning side go on, even those not {state}. "
        f"To count them as lost, write `survives: {test.span.text}` under `report`."
    ]


def _results(job: DayJob, totals: Totals, z: float) -> Data:
    first, last, figures = job.legs[0], job.legs[-1], totals.arms[-1].figures
    changed = {each.detail for arm in totals.arms for each in arm.figures if each.what == "changed"}
    fights = [
        _fight(leg, arm.figures, changed, totals.runs, z)
        | {"then": None if rest.strip() == NOTHING else rest}
        for leg, arm, rest in zip(job.legs, totals.arms, [*job.between, NOTHING], strict=True)
    ]

    def chance(figure: Figure) -> Data:
        return intervals.chance(figures[figure].count, totals.runs, z)._asdict()

    return {
        "side": job.side,
        "name": first.side.name,
        "ruleset": first.encounter.ruleset.name,
        "house_rules": first.encounter.context.stack.house_rules,
        "set": list(job.changes.settings),
        "runs": totals.runs,
        "seed": job.seed,
        "through": fights[-1]["through"],
        "fights": fights,
        "combatants": [
            {
                "id": each.id,
                "name": each.name,
                "through": chance(Figure("present", member=each.id)),
                "states": {
                    name: chance(Figure("state", member=each.id, detail=name)) for name in last.states
                },
            }
            for each in last.side.members
        ],
    }


def _fight(leg: Leg, figures: Figures, changed: set[str], runs: int, z: float) -> Data:
    reached, won = figures[Figure("reached")].count, figures[Figure("wins")].count

    def amounts(when: str, days: int) -> Data | None:
        names = [HEADCOUNT, *(field.name for field in leg.amounts if field.name in changed)]
        return (
            {name: figures[Figure(when, detail=name)].total / (days * GRAIN) for name in names}
            if days
            else None
        )

    return {
        "encounter": leg.encounter.name,
        "reached": reached,
        "won": won,
        "unfinished": figures[Figure("unfinished")].count,
        "wins": intervals.chance(won, reached, z)._asdict() if reached else None,
        "through": intervals.chance(won, runs, z)._asdict(),
        "falls": intervals.chance(reached - won, runs, z)._asdict(),
        **{
            key: number_data(figures[Figure(key)], reached, z) if reached else None
            for key in ("rounds", "losses")
        },
        "arrives": amounts("arrives", reached),
        "arrives_to_fall": amounts("falls", reached - won),
        "leaves": amounts("leaves", won),
        "measures": {
            text: measure_data(figures[Figure("measure", detail=text)], reached, z, grain_of(term))
            for text, term in leg.measures.items()
            if reached
        },
    }
