"""What the commands that measure share: their options, their progress and faults, and the printing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path
from time import monotonic
from typing import Any

import click

from rulewright.analysis.measuring import asking
from rulewright.analysis.measuring.asking import Data, Effort, MeasuringError, PlanError, Progress, Watch
from rulewright.cli import common
from rulewright.cli.outputs import Output, expects_unicode
from rulewright.reports.terminal import safe

_QUIET_SECONDS = 0.3
_BAR = "[{bar:20}] {percentage:.0f}% of {total:,}, {remaining} left"


def _address(_context: click.Context, _parameter: click.Parameter, address: str | None) -> str | None:
    if address is not None and not address.strip():
        raise click.BadParameter("give an address, such as tcp://127.0.0.1:8786")
    return address


def effort_options(command: common.Command) -> common.Command:
    """`--runs`, `--precision`, `--jobs`, `--scheduler` and the `--seed` above them, passed as `effort`."""

    @click.option(
        "--runs",
        type=click.IntRange(1, asking.MOST_RUNS),
        metavar="N",
        help=f"How many fights to play; with --precision, the most.  [default: {asking.USUAL_RUNS}]",
    )
    @click.option(
        "--precision",
        type=float,
        metavar="POINTS",
        help="Play until the intervals on wins reach no more than this many points either way.",
    )
    @click.option(
        "--jobs",
        type=click.IntRange(1, asking.MOST_JOBS),
        metavar="N",
        help="How many processes to use. By default, one a core.",
    )
    @click.option("--scheduler", metavar="ADDRESS", callback=_address, help="Run on this Dask cluster.")
    @wraps(command)
    def with_effort(**given: Any) -> None:
        with faults_told():
            effort = Effort(
                **{key: given.pop(key) for key in ("runs", "precision", "seed", "jobs", "scheduler")}
            )
        command(effort=effort, **given)

    return with_effort


def measuring_options(command: common.Command) -> common.Command:
    """Passed as `effort`, `measures`, and the `as_json`, `csv` and `html` that `answer` takes."""
    options = (
        effort_options,
        click.option(
            "--measure",
            "measures",
            multiple=True,
            metavar="EXPRESSION",
            help="A number or a test to work out at the end of each fight.",
        ),
        common.json_option,
        click.option(
            "--csv",
            is_flag=False,
            flag_value="-",
            type=Output(allow_dash=True),
            metavar="[FILE]",
            help="Print a table for a spreadsheet, or write it to FILE.",
        ),
        common.html_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def answer(question: Callable[..., Data], *, as_json: bool, csv: Path | None, html: Path | None) -> None:
    """Ask a question, which takes `watch`, and print or write what the options ask for."""
    if as_json and csv == Path("-"):
        raise click.UsageError("--json and --csv cannot both be printed: give --csv a FILE")
    with faults_told(), progress_bar() as watch:
        data = question(watch=watch)

    from rulewright.reports.measuring import answers, sheets

    if as_json or csv == Path("-"):
        for note in data["notes"]:
            click.echo(safe(f"Note: {note}"), err=True)
    if as_json:
        common.echo_json(answers.with_verdicts(data))
    elif csv == Path("-"):
        click.echo(sheets.csv_text(data, marked=not (expects_unicode() or sys.stdout.isatty())), nl=False)
    else:
        common.echo_report(answers.report(data))
    if csv and csv != Path("-"):
        common.write_file(csv, sheets.csv_text(data, marked=True))
    if html:
        common.write_file(html, answers.page(data))


@contextmanager
def faults_told() -> Iterator[None]:
    """Tells a `MeasuringError`, and exits."""
    try:
        yield
    except PlanError as error:
        raise click.UsageError(safe(error.message)) from None
    except MeasuringError as error:
        if not (error.diagnostics or error.replay):
            raise click.ClickException(safe(error.message)) from None
        common.report(error.diagnostics)
        if error.message:
            replay = f" To watch that fight:\n  {error.replay}" if error.replay else ""
            click.echo(safe(error.message + replay), err=True)
        sys.exit(1)


@contextmanager
def progress_bar() -> Iterator[Watch]:
    """A bar on a terminal, once the job has proved slow enough to need one, which is wiped at the end."""
    began, bar = monotonic(), None

    def watch(progress: Progress) -> None:
        nonlocal bar
        if bar:
            bar.total = progress.total
            bar.update(progress.done - bar.n)
        elif sys.stderr.isatty() and monotonic() - began > _QUIET_SECONDS:
            from tqdm import tqdm

            bar = stack.enter_context(
                tqdm(total=progress.total, initial=progress.done, bar_format=_BAR, ascii="-#", leave=False)
            )

    with ExitStack() as stack:
        yield watch
