"""Puts a question in a worker, and hands over its answer as it grows."""

import shlex
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic, process_time

from rulewright.analysis.measuring.asking import Data, Effort, Progress, Watch
from rulewright.analysis.measuring.jobs import Snapshot
from rulewright.analysis.measuring.questions import simulate
from rulewright.analysis.odds.query import odds
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.revision import Revision
from rulewright.encounters.run import Run
from rulewright.reports import odds as odds_report
from rulewright.reports import rendering
from rulewright.reports.measuring import answers, sheets
from rulewright.reports.parts import Code, Report
from rulewright.reports.replay import Replay
from rulewright.reports.tuning import tuned
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError
from rulewright.source.files import Files
from rulewright.web import background
from rulewright.web.wording import reworded

#: How often a chart is redrawn, and how long the odds beside an encounter may take to settle.
_REDRAW_SECONDS, _LOOK_SECONDS, _FEWEST_FIGHTS = 0.4, 10, 100
#: Always the same dice, so that only a change moves the figures. One core, so that editing stays quick.
_FIRST_LOOK = Effort(seed=1, jobs=1)
_CHANGES = ("with", "without", "set", "ignore")


@dataclass
class Answer:
    """`shown` is a page without its commands, since the screen has a button for each of those."""

    shown: str = ""
    replays: list[tuple[str, str]] = field(default_factory=list)
    done: int = 0
    total: int = 0
    #: What can be saved of it, by the ending of the file's name.
    files: dict[str, str] = field(default_factory=dict)
    #: What it recommends: values, as `--set` names them, and the name and text of a new house rule.
    settings: Data = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    #: It is given `watch`, and nothing else.
    call: Callable[..., Data]
    report: Callable[[Data], Report] = answers.report
    #: Adds what else there is to keep.
    extras: Callable[[Data, Answer], object] | None = None
    #: If not, what it finds holds only with changes that the file does not have, and is not offered for it.
    as_written: bool = True


def with_spreadsheet(data: Data, answer: Answer) -> None:
    answer.files[".csv"] = sheets.csv_text(data, marked=True)
    answer.settings = (data.get("best") or {}).get("settings", {})


def with_tactic(data: Data, answer: Answer) -> None:
    if data["changes"]:
        answer.rules = {data["file"]: tuned.house_rule(data)}
        answer.settings = {f"{data['side']}.tactic": data["tactic"]}


def _paced(tell: Watch) -> Watch:
    """Reports take at most a fifth of the time. One fight is too few to speak of."""
    due = 0.0

    def watch(progress: Progress) -> None:
        nonlocal due
        if progress.done > 1 and (began := monotonic()) >= due:
            tell(progress)
            due = monotonic() + max(_REDRAW_SECONDS, 4 * (monotonic() - began))

    return watch


def answered(question: Question, labels: dict[str, str]) -> Iterator[Answer]:
    """`labels` has what the forms call each setting."""

    def tell(progress: Progress) -> None:
        so_far = answer(data) if (data := progress.so_far()) else Answer()
        background.tell(replace(so_far, done=progress.done, total=progress.total))

    def answer(data: Data, maps: Sequence[object] = ()) -> Answer:
        made = _answer(question.report(data), labels, maps)
        if question.extras:
            question.extras(data, made)
        return made if question.as_written else replace(made, settings={})

    data = question.call(watch=_paced(tell))
    yield answer(data, answers.maps(data))


def _answer(report: Report, labels: dict[str, str], maps: Sequence[object] = ()) -> Answer:
    figures, commands = [], []
    for table in report.tables:
        code = [(str(row[0]), cell.text) for row in table.rows for cell in row if isinstance(cell, Code)]
        commands += [each for each in code if each[1].startswith("rulewright run ")]
        figures += [] if any(text.startswith(("rulewright ", "--")) for _, text in code) else [table]
    shown = rendering.page(reworded(replace(report, tables=figures), labels), maps)
    return Answer(shown, commands, files={".html": rendering.page(report, maps)})


def dice_odds(expression: str, layers: Sequence[str]) -> Iterator[Answer]:
    yield _answer(odds_report.report(odds(expression, layers)), {})


class _LongEnoughError(Exception):
    pass


def first_look(path: str, text: str) -> Iterator[Data | None]:
    """What `simulate` gives for this text, as it grows; or None, if there is nobody to fight."""
    if sum(any(each.ids for each in side.members) for side in Revision(path, text).cast().sides) < 2:
        yield None
        return
    ends, files = process_time() + _LOOK_SECONDS, Snapshot(texts={Path(path): text})

    def tell(progress: Progress) -> None:
        background.tell(dict(progress.so_far() or {}))
        if process_time() > ends and progress.done >= _FEWEST_FIGHTS:
            raise _LongEnoughError

    with suppress(_LongEnoughError):
        yield dict(simulate(path, effort=_FIRST_LOOK, files=files, watch=_paced(tell)))


def replay_page(command: str, unsaved: dict[str, str]) -> str:
    """The page that a report's `rulewright run` command writes, given `--html`."""
    parser = ArgumentParser()
    parser.add_argument("name")
    parser.add_argument("--seed", type=int)
    for option in _CHANGES:
        parser.add_argument(f"--{option}", action="append", default=[])
    given = vars(parser.parse_known_args(shlex.split(command)[2:])[0])
    added, dropped, settings, ignored = (tuple(given[option]) for option in _CHANGES)
    changes = Changes(added, dropped, settings, ignored, scripted=False, on_demand=True)
    files = Files(Findings(), {Path(name): text for name, text in unsaved.items()})
    replay = Replay(run := Run(load_encounter(given["name"], changes, files), given["seed"]), False)
    faults: tuple[Diagnostic, ...] = ()
    try:
        run.play()
    except RulesError as error:
        faults = error.diagnostics
    return replay.page(faults)
