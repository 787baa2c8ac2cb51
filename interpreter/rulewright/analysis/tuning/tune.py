"""`tune`: better play for one side, as a house rule, and its gain in fights that the search never saw."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.arms import plan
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
from rulewright.analysis.measuring.batches import seed_of
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.measuring.jobs import Job, Snapshot
from rulewright.analysis.measuring.questions import measured
from rulewright.analysis.measuring.results import replay_command
from rulewright.analysis.measuring.totals import Figure
from rulewright.analysis.tuning.budgets import LEAST_BUDGET, MOST_BUDGET, USUAL_BUDGET
from rulewright.analysis.tuning.clauses import Tactic, by_key
from rulewright.analysis.tuning.draft import Draft
from rulewright.analysis.tuning.search import FIRST_FIGHT, Search
from rulewright.analysis.tuning.survey import Surveyor
from rulewright.encounters.encounter import UNCHANGED, Changes

USUAL_RUNS = 2000
#: After a stop, the best so far is measured in no more fights than this.
_RUNS_AFTER_A_STOP = 200
#: How many fights are tried before the search, for a fault in the rules; and after it, for one to watch.
_FIRST_RUNS, _RUNS_FOR_A_REPLAY = 20, 100
#: To say how often an action is taken, so many of the side's questions are looked at.
_QUESTIONS_COUNTED = 600


class _Stopped(Exception):
    """The watch has raised."""


@one_sort_of_fault()
def tune(
    name: str,
    side: str,
    changes: Changes = UNCHANGED,
    effort: Effort = USUAL_EFFORT,
    *,
    out: Path = Path("tuned.yaml"),
    budget: int = USUAL_BUDGET,
    watch: Watch = id,
    files: Snapshot | None = None,
) -> Data:
    """The search plays about `budget` fights; `effort` is for measuring the result. Nothing is written.

    `house_rule` is the text to save at `out`. If `watch` raises, or at Ctrl-C, the best so far is measured
    briefly and returned, with `stopped` true.
    """
    job, notes = plan(name, changes, (), effort.seed, False, files)
    check_search(job, budget)
    effort = replace(
        effort, runs=min(effort.most_runs, FIRST_FIGHT) if effort.precision else effort.runs or USUAL_RUNS
    )
    draft = Draft(name, job.arms[0].changes, job.snapshot, job.compiled[0].encounter, side, out)
    notes += draft.notes()
    if draft.tactic != "tuned":
        notes.append(f"These rules have a tactic `tuned` already, so this one is `{draft.tactic}`.")
    measured(job, [], Effort(_FIRST_RUNS, jobs=1), id)
    done = 0

    def so_far() -> Data | None:
        if not search.history:
            return None
        before, after = (intervals.chance(*search.history[end][1:])._asdict() for end in (0, -1))
        return _data(search, job, notes) | {"before": before, "after": after}

    def tell(fights: int, total: int) -> None:
        try:
            watch(Progress(fights, max(total, fights), so_far))
        except BaseException:
            raise _Stopped from None

    def advanced(fights: int) -> None:
        nonlocal done
        tell(done := done + fights, budget + (0 if effort.precision else 2 * effort.most_runs))

    def measuring(progress: Progress) -> None:
        tell(done + 2 * progress.done, done + 2 * progress.total)

    search = Search(
        draft, job.seed, budget, dispatcher := Dispatcher(effort.jobs, effort.scheduler), advanced
    )
    try:
        with dispatcher:
            search.run()
        return _concluded(search, job, notes, effort, measuring)
    except (_Stopped, KeyboardInterrupt):
        brief = Effort(min(effort.most_runs, _RUNS_AFTER_A_STOP), jobs=effort.jobs)
        return _concluded(search, job, notes, brief, id) | {"stopped": True}


def check_search(job: Job, budget: int) -> None:
    if any(arm.swept for arm in job.arms):
        raise PlanError("play is tuned for one fight at a time: give --set one value, not a range")
    if not LEAST_BUDGET <= budget <= MOST_BUDGET:
        raise PlanError(f"a budget is from {LEAST_BUDGET:,} to {MOST_BUDGET:,} fights")


def changes_of(
    draft: Draft, tactic: Tactic, use: Callable[[str], Data | None] = lambda _: None
) -> list[Data]:
    """For each question that is answered differently: the expression, and the clauses that it is made of."""
    expressions = draft.expressions(tactic)
    return [
        {
            "question": key,
            "sort": clauses[0].sort.replace("whole", "number"),
            "expression": expressions[key],
            "clauses": [
                {
                    "weight": tactic[each],
                    "amount": each.amount and each.amount._asdict(),
                    "tests": [test._asdict() for test in each.tests],
                }
                for each in clauses
            ],
            "taken": use(key) if clauses[0].sort in ("action", "trigger") else None,
        }
        for key, clauses in by_key(tactic).items()
    ]


def _data(search: Search, job: Job, notes: list[str]) -> Data:
    """What is known while the search goes on."""
    draft, encounter = search.draft, search.draft.encounter
    return {
        "encounter": encounter.name,
        "ruleset": encounter.ruleset.name,
        "house_rules": encounter.context.stack.house_rules,
        "set": list(job.arms[0].changes.settings),
        "seed": job.seed,
        "side": draft.side.id,
        "sides": {each.id: each.name for each in encounter.scene.sides},
        "tactic": draft.tactic,
        "file": str(draft.path),
        "searched": search.played,
        "history": [
            {"fights": fights, **intervals.chance(won, runs)._asdict()}
            for fights, won, runs in search.history
        ],
        "changes": changes_of(draft, search.tactic),
        **dict.fromkeys(("runs", "difference", "losses", "unfinished", "replay", "house_rule")),
        "found": False,
        "stopped": False,
        "notes": notes,
    }


def _concluded(search: Search, job: Job, notes: list[str], effort: Effort, watch: Watch) -> Data:
    """The very text that is handed out is loaded and played, as `compare` would."""
    draft, side = search.draft, search.draft.side.id
    text = draft.house_rule(search.tactic)
    arms = [job.arms[0], replace(job.arms[0], changes=draft.changes)]
    both = Job(job.name, arms, draft.files(text), job.seed, paired=True)
    try:
        data = measured(both, notes, effort, watch)
    except MeasuringError as error:
        if not search.tactic or f"tactic={draft.tactic}" not in error.replay:
            raise
        # A fault too rare for the search to have met.
        clause, _ = search.tactic.popitem()
        note = f"A clause for `{clause.key}` was dropped, since a fight with the tactic failed."
        return _concluded(search, job, [*notes, note], effort, watch)
    if "\nextends:" not in text:
        data["notes"].append(
            "The tactic names rules that only the encounter has, so `lint` cannot check it alone."
        )
    old, new, gain = data["base"], data["changed"], data["difference"][side]
    seeds = range(seed_of(job.seed, 0), seed_of(job.seed, min(data["runs"], _RUNS_FOR_A_REPLAY)))
    surveys = [
        Surveyor(each.encounter, side, None, False).play(seeds, min(data["runs"] // 3, _QUESTIONS_COUNTED))
        for each in both.compiled
        if any(clause.sort in ("action", "trigger") for clause in search.tactic)
    ]

    def use(key: str) -> Data:
        shares = (each.taken[key] / each.met[key] if each.met[key] else None for each in surveys)
        return dict(zip(("before", "after"), shares, strict=True))

    losses = data["other_differences"]["losses"].get(side)
    return _data(search, job, data["notes"]) | {
        "runs": data["runs"],
        "before": old["chances"]["wins"][side],
        "after": new["chances"]["wins"][side],
        "difference": gain,
        "found": gain["low"] > 0,
        "losses": losses
        and {
            "before": old["sides"][side]["losses"]["mean"],
            "after": new["sides"][side]["losses"]["mean"],
            **losses,
        },
        "unfinished": {"before": old["unfinished"] / data["runs"], "after": new["unfinished"] / data["runs"]},
        "changes": changes_of(draft, search.tactic, use),
        "replay": _replay(both, side, min(data["runs"], _RUNS_FOR_A_REPLAY)) if search.tactic else None,
        "house_rule": text,
    }


def _replay(both: Job, side: str, runs: int) -> Data | None:
    """The shortest fight that only the tuned play wins, or else the shortest that it wins."""
    old, new = (each.play(both.seed, range(runs))[1] for each in both.compiled)
    wins = Figure("wins", side)
    if not (won := [run for run in range(runs) if new[wins][run]]):
        return None
    run = min(won[:30], key=lambda run: (old[wins][run], new[Figure("rounds")][run]))
    commands = {"before": replay_command(both, 0, run), "after": replay_command(both, 1, run)}
    return {"seed": seed_of(both.seed, run), **commands}
