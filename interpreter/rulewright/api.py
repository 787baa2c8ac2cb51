"""The Python API: run an encounter, hear its events and answer its questions; measure it; lint files.

Values are plain data, as in `run --json`, and answers are spelled as in a script.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from rulewright.analysis.measuring.asking import Data, Effort, Progress
from rulewright.analysis.measuring.snapshots import Snapshot, SnapshotFiles
from rulewright.encounters import encounter as loading
from rulewright.encounters.run import Run
from rulewright.engine import questions
from rulewright.language.formatting import spelled
from rulewright.language.limits import Refusal
from rulewright.reports.diagnostics import diagnostic_data
from rulewright.reports.record import Log, run_data
from rulewright.reports.story import Line, Story
from rulewright.source.diagnostics import RulesError

__all__ = ["Encounter", "Event", "Question", "Result", "RulesError", "lint", "load"]


@dataclass(frozen=True)
class Event:
    name: str
    round: int
    depth: int
    fields: dict[str, Any]
    cancelled: bool


@dataclass(frozen=True)
class Question:
    #: The id of a combatant or a side, or `gm`.
    who: str
    name: str
    round: int
    #: The legal answers, or None where a number, a point or text is asked for.
    options: list[str] | None
    suggested: Any


@dataclass(frozen=True)
class Result:
    seed: int
    rounds: int
    outcome: Literal["won", "draw", "unfinished"]
    winners: list[str]
    sides: dict[str, dict[str, Any]]
    combatants: dict[str, dict[str, Any]]
    events: list[Event]
    story: list[str]
    #: One message for each expectation that failed.
    failures: list[str]


class Encounter:
    """A checked encounter, from `load`. It can be run any number of times."""

    def __init__(self, name: str, changes: loading.Changes) -> None:
        self._named, self._changes, self._files = name, changes, Snapshot()
        self._checked = loading.load_encounter(name, changes, SnapshotFiles(self._files))
        self.name = self._checked.name

    def run(
        self,
        seed: int | None = None,
        *,
        on_event: Callable[[Event], object] | None = None,
        answer: Callable[[Question], object] | None = None,
    ) -> Result:
        """Play one fight. Raises `RulesError` at a fault in the files, and `ValueError` at an illegal answer.

        `on_event` hears each event as it finishes. `answer` is asked what the script leaves open, unless
        there is only one answer; where it returns None, tactics decide.
        """
        run, lines = Run(self._checked, seed), list[Line]()
        log = Log(run, (lambda data: on_event(_event(data))) if on_event else None)
        Story(run, lines.append)
        if answer:
            run.ask(_Caller(answer, run))
        data = run_data(run.play(), log)
        return Result(
            **{key: data[key] for key in ("seed", "rounds", "outcome", "winners", "sides", "combatants")},
            events=[_event(each) for each in data["events"]],
            story=["  " * line.level + line.text for line in lines],
            failures=[str(failure) for failure in run.failures],
        )

    def simulate(
        self,
        runs: int | None = None,
        *,
        seed: int | None = None,
        precision: float | None = None,
        measures: Iterable[str] = (),
        settings: Mapping[str, object] | None = None,
        jobs: int | None = 1,
        on_progress: Callable[[int, int], object] | None = None,
    ) -> dict[str, Any]:
        """What `simulate --json` prints, and under `rows` what `--csv` does. A `range` is swept."""
        from rulewright.analysis.measuring.arms import layered
        from rulewright.analysis.measuring.questions import simulate

        changes = layered(self._changes, _changes((), (), settings))
        ask = partial(simulate, self._named, changes, Effort(runs, precision, seed, jobs))
        return self._measured(ask, measures, on_progress)

    def compare(
        self,
        runs: int | None = None,
        *,
        house_rules: Iterable[str | os.PathLike[str]] = (),
        without: Iterable[str] = (),
        settings: Mapping[str, object] | None = None,
        seed: int | None = None,
        precision: float | None = None,
        measures: Iterable[str] = (),
        jobs: int | None = 1,
        on_progress: Callable[[int, int], object] | None = None,
    ) -> dict[str, Any]:
        """The same for `compare`: the encounter as it was loaded, against it with these further changes."""
        from rulewright.analysis.measuring.questions import compare

        changes, effort = _changes(house_rules, without, settings), Effort(runs, precision, seed, jobs)
        return self._measured(
            partial(compare, self._named, changes, effort, base=self._changes), measures, on_progress
        )

    def _measured(
        self,
        ask: Callable[..., Data],
        measures: Iterable[str],
        on_progress: Callable[[int, int], object] | None,
    ) -> Data:
        from rulewright.reports.measuring.answers import with_verdicts
        from rulewright.reports.measuring.sheets import table

        def watch(progress: Progress) -> object:
            return on_progress and on_progress(progress.done, progress.total)

        # A copy, so that a house rule which is edited between two calls is read again.
        files = Snapshot(*map(dict.copy, vars(self._files).values()))
        data = with_verdicts(ask(measures=_several(measures), watch=watch, files=files))
        header, *rows = table(data)
        return {**data, "rows": [dict(zip(header, row, strict=True)) for row in rows]}


def _event(data: dict[str, Any]) -> Event:
    return Event(data["event"], data["round"], data["depth"], data["fields"], data["cancelled"])


class _Caller(questions.Answerer):
    follows_up = True

    def __init__(self, ask: Callable[[Question], object], run: Run) -> None:
        self.ask, self.fight = ask, run.fight

    def answer(self, question: questions.Question) -> Any:
        if question.sort in ("roll", "chance") or len(question.options or "..") == 1:
            return questions.UNANSWERED
        who = question.who.id if question.who else "gm"
        given = self.ask(Question(who, question.name, self.fight.round, question.options, question.suggested))
        try:
            return questions.UNANSWERED if given is None else question.accept(given)
        except Refusal as refusal:
            raise ValueError(f"{refusal.message}; {refusal.hint}".rstrip("; ")) from None


def load(
    encounter: str | os.PathLike[str],
    *,
    house_rules: Iterable[str | os.PathLike[str]] = (),
    without: Iterable[str] = (),
    settings: Mapping[str, object] | None = None,
) -> Encounter:
    """Read and check a file or a shipped encounter, as `--with`, `--without` and `--set` would change it."""
    return Encounter(os.fspath(encounter), replace(_changes(house_rules, without, settings), on_demand=True))


def lint(*paths: str | os.PathLike[str], ruleset: str | None = None) -> list[dict[str, Any]]:
    """A flat record for each finding in these files, folders and shipped names, or in this folder."""
    from rulewright.analysis.lint import linter

    found, count = linter.lint(_several(paths) or ["."], ruleset)
    return [diagnostic_data(each) | {"hint": str(each.hint)} for each in found if paths or count]


def _changes(
    house_rules: Iterable[str | os.PathLike[str]],
    without: Iterable[str],
    settings: Mapping[str, object] | None,
) -> loading.Changes:
    sets = tuple(f"{name}={_typed(value)}" for name, value in (settings or {}).items())
    return loading.Changes(_several(house_rules), _several(without), sets)


def _typed(value: object) -> str:
    if isinstance(value, range):
        return f"{value.start}..{value.stop - 1}..{value.step}"
    return spelled(value, most=10_000)


def _several(given: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    """One name alone is not a list of letters."""
    return tuple(os.fspath(each) for each in ([given] if isinstance(given, str | os.PathLike) else given))
