"""`rulewright simulate`."""

from typing import Any

import click

from rulewright.cli.measuring import measure, measuring_options


@click.command("simulate")
@measuring_options
def command(**options: Any) -> None:
    """Play a fight many times: who wins, how soon, who falls.

    The encounter's `script` and `expect` are left out. To size a fight, give --set a range.

    \b
    Example:
      rulewright simulate brawl/docks --runs 10000 --measure ada.hp
      rulewright simulate brawl/docks --set thug.count=1..5 --html docks.html
    """
    measure(paired=False, **options)
