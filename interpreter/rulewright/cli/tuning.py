"""What `tune`, `worth` and `compare --tuned` share."""

from pathlib import Path

import click

from rulewright.analysis.measuring.asking import Data
from rulewright.analysis.tuning.budgets import LEAST_BUDGET, MOST_BUDGET
from rulewright.cli import common
from rulewright.reports.parts import Report
from rulewright.reports.terminal import safe

side_option = click.option("--side", required=True, metavar="ID", help="The side whose play is looked into.")


def budget_option(help: str) -> common.Decorator:
    return click.option(
        "--budget", type=click.IntRange(LEAST_BUDGET, MOST_BUDGET), metavar="FIGHTS", help=help
    )


def publish(data: Data, report: Report, as_json: bool, html: Path | None) -> None:
    from rulewright.reports import rendering

    if as_json:
        for note in report.notes:
            click.echo(safe(f"Note: {note}"), err=True)
        common.echo_json(data)
    else:
        common.echo_report(report)
    if html:
        common.write_file(html, rendering.page(report))
