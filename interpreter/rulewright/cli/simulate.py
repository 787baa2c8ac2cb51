"""`rulewright simulate`."""

from functools import partial
from typing import Any

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.questions import simulate
from rulewright.cli import common
from rulewright.cli.measuring import answer, measuring_options
from rulewright.encounters.encounter import Changes


@click.command("simulate")
@common.encounter_options
@measuring_options
def command(name: str, changes: Changes, effort: Effort, measures: tuple[str, ...], **outputs: Any) -> None:
    """Play a fight many times: who wins, how soon, who falls.

    The encounter's `script` and `expect` are left out. To size a fight, give --set a range.

    \b
    Example:
      rulewright simulate brawl/docks --runs 10000 --measure ada.hp
      rulewright simulate brawl/docks --set thug.count=1..5 --html docks.html
    """
    answer(partial(simulate, name, changes, effort, measures=measures), **outputs)
