"""`rulewright compare`."""

from functools import partial
from typing import Any

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.questions import compare
from rulewright.analysis.tuning.budgets import BUDGET_IN_A_COMPARISON
from rulewright.cli import common
from rulewright.cli.measuring import answer, measuring_options
from rulewright.cli.tuning import budget_option
from rulewright.encounters.encounter import Changes


@click.command("compare")
@common.encounter_options
@measuring_options
@click.option("--tuned", is_flag=True, help="Also compare once each side has adapted its play in each arm.")
@budget_option(f"With --tuned, the fights for each search.  [default: {BUDGET_IN_A_COMPARISON}]")
def command(
    name: str,
    changes: Changes,
    effort: Effort,
    measures: tuple[str, ...],
    tuned: bool,
    budget: int | None,
    **outputs: Any,
) -> None:
    """Show what a house rule or a setting does to a fight.

    The encounter as written, and the same with --with, --without and --set, play the same seeds.

    \b
    Example:
      rulewright compare warband/skirmish --with warband/cleave
      rulewright compare brawl/docks --set armour=10..14
      rulewright compare warband/skirmish --with warband/overwatch --tuned
    """
    question = compare
    if tuned:
        from rulewright.analysis.tuning.sharp import compare_tuned

        question = partial(compare_tuned, budget=budget or BUDGET_IN_A_COMPARISON)
    elif budget:
        raise click.UsageError("--budget is for the searches of --tuned: add that, or give --runs")
    answer(partial(question, name, changes, effort, measures=measures), **outputs)
