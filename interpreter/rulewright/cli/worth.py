"""`rulewright worth`."""

from pathlib import Path

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.cli import common
from rulewright.cli.measuring import effort_options, faults_told, progress_bar
from rulewright.cli.tuning import publish, side_option
from rulewright.encounters.encounter import Changes


@click.command("worth")
@common.encounter_options
@side_option
@effort_options
@common.json_option
@common.html_option
def command(name: str, changes: Changes, side: str, effort: Effort, as_json: bool, html: Path | None) -> None:
    """Rank a side's options by the wins that it loses without each.

    Each action, optional trigger and held thing is forbidden in turn, on the same seeds.

    \b
    Example:
      rulewright worth warband/skirmish --side squad
    """
    from rulewright.analysis.tuning.worth import worth
    from rulewright.reports.tuning.worth import report, with_words

    with faults_told(), progress_bar() as watch:
        data = worth(name, side, changes, effort, watch=watch)
    publish(with_words(data), report(data), as_json, html)
