"""`rulewright tune`."""

from pathlib import Path

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.tuning.budgets import USUAL_BUDGET
from rulewright.cli import common
from rulewright.cli.measuring import effort_options, faults_told, progress_bar
from rulewright.cli.outputs import FileToWrite
from rulewright.cli.tuning import budget_option, publish, side_option
from rulewright.encounters.encounter import Changes
from rulewright.source.files import real_path


@click.command("tune")
@common.encounter_options
@side_option
@click.option("--out", required=True, type=FileToWrite(), help="Where to write the house rule.")
@budget_option(f"How many fights the search may play.  [default: {USUAL_BUDGET}]")
@effort_options
@common.json_option
@common.html_option
def command(
    name: str,
    changes: Changes,
    side: str,
    out: Path,
    budget: int | None,
    effort: Effort,
    as_json: bool,
    html: Path | None,
) -> None:
    """Search for better play, and write it as a tactic.

    --runs and --precision are for measuring the result. Ctrl-C keeps the best so far.

    \b
    Example:
      rulewright tune warband/skirmish --side squad --out sharp.yaml
      rulewright simulate warband/skirmish --with sharp.yaml --set squad.tactic=tuned
    """
    from rulewright.analysis.tuning.tune import tune
    from rulewright.reports.tuning import tuned

    if html and real_path(html) == real_path(out):
        raise click.UsageError("--out and --html name one file: give each a file of its own")
    with faults_told(), progress_bar() as watch:
        data = tune(name, side, changes, effort, out=out, budget=budget or USUAL_BUDGET, watch=watch)
    common.write_file(out, text := tuned.house_rule(data))
    publish(tuned.with_words(data) | {"house_rule": text}, tuned.report(data), as_json, html)
