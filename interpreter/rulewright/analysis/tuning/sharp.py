"""`compare --tuned`: a change measured as the sides play now, and again once each has adapted in each arm."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulewright.analysis.measuring.arms import plan
from rulewright.analysis.measuring.asking import (
    USUAL_EFFORT,
    Data,
    Effort,
    Progress,
    Watch,
    one_sort_of_fault,
)
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.jobs import Job, Snapshot
from rulewright.analysis.measuring.questions import measured
from rulewright.analysis.measuring.results import Results
from rulewright.analysis.tuning.budgets import BUDGET_IN_A_COMPARISON
from rulewright.analysis.tuning.draft import Draft
from rulewright.analysis.tuning.search import Search
from rulewright.analysis.tuning.tune import changes_of, check_search
from rulewright.encounters.encounter import Changes

#: The share of a budget that goes on trying the other arm's tactic.
_EXCHANGING = 0.1
_ARMS = ("base", "changed")


@one_sort_of_fault()
def compare_tuned(
    name: str,
    changes: Changes,
    effort: Effort = USUAL_EFFORT,
    *,
    budget: int = BUDGET_IN_A_COMPARISON,
    measures: Sequence[str] = (),
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Results:
    """What `compare` gives, and the same again under `tuned`, with the `tactics` that were found.

    The sides adapt in their order, each to the tuned play of those before it.
    """
    job, notes = plan(name, changes, measures, effort.seed, True, files)
    check_search(job, budget)
    encounters = [each.encounter for each in job.compiled]
    sides, arms, snapshot = encounters[0].scene.sides, job.arms, job.snapshot
    searching, done = 2 * len(sides) * budget, 0

    def at_first(progress: Progress) -> None:
        watch(Progress(2 * progress.done, 4 * progress.total + searching, progress.so_far))

    ordinary = measured(job, notes, effort, at_first)
    done = 2 * ordinary["runs"]

    def advanced(fights: int, total: int = 2 * done + searching) -> None:
        nonlocal done
        watch(Progress(done := done + fights, max(total, done), lambda: ordinary))

    def with_tuned(sharp: Data | None) -> Results:
        assert sharp
        # No file has these tactics, so there is no command that replays a fight.
        sharp = {
            key: value for key, value in sharp.items() if key not in ("encounter", "ruleset", "seed", "notes")
        }
        for arm in _ARMS:
            as_asked = {key: ordinary[arm][key] for key in ("house_rules", "set")}
            sharp[arm] = sharp[arm] | as_asked | {"replays": []}
        more = {"tuned": {**sharp, "tactics": tactics}, "notes": list(dict.fromkeys(notes))}
        return Results(ordinary | more, job, ordinary.totals)

    tactics: Data = {arm: {} for arm in _ARMS}
    notes = list(ordinary["notes"])
    with Dispatcher(effort.jobs, effort.scheduler) as dispatcher:
        for number, side in enumerate(sides):
            drafts = [
                Draft(name, arm.changes, snapshot, encounter, side.id, Path(f"(tuned {number} {key}).yaml"))
                for key, arm, encounter in zip(_ARMS, arms, encounters, strict=True)
            ]
            notes += drafts[0].notes()
            own = int(budget * (1 - _EXCHANGING))
            base, changed = searches = [Search(each, job.seed, own, dispatcher, advanced) for each in drafts]
            base.run()
            changed.run()
            # The arms play differently only where that clearly pays, or the luck of a search would pass
            # for an effect of the change.
            base.consider(changed.tactic, (budget - own) // 2, on_a_tie=False)
            changed.consider(base.tactic, (budget - own) // 2, on_a_tie=True)
            encounters = []
            for key, search, draft in zip(_ARMS, searches, drafts, strict=True):
                text = draft.document(draft.expressions(search.tactic))
                snapshot = draft.files(text, snapshot)
                encounters.append(draft.load(text))
                tactics[key][side.id] = changes_of(draft, search.tactic)
            arms = [replace(arm, changes=draft.changes) for arm, draft in zip(arms, drafts, strict=True)]

    def at_last(progress: Progress) -> None:
        watch(
            Progress(
                done + 2 * progress.done, done + 2 * progress.total, lambda: with_tuned(progress.so_far())
            )
        )

    sharp = measured(Job(name, arms, snapshot, job.seed, paired=True), [], effort, at_last)
    notes += sharp["notes"]
    return with_tuned(sharp)
