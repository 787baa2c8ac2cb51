"""`rulewright compare`."""

from functools import partial
from typing import Any

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.questions import compare
from rulewright.cli import common
from rulewright.cli.measuring import answer, measuring_options
from rulewright.encounters.encounter import Changes


@click.command("compare")
@common.encounter_options
@measuring_options
def command(name: str, changes: Changes, effort: Effort, measures: tuple[str, ...], **outputs: Any) -> None:
    """Show what a house rule or a setting does to a fight.

    The encounter as written, and the same with --with, --without and --set, play the same seeds.

    \b
    Example:
      rulewright compare warband/skirmish --with warband/cleave
      rulewright compare brawl/docks --set armour=10..14
    """
    answer(partial(compare, name, changes, effort, measures=measures), **outputs)
