"""`rulewright compare`."""

from typing import Any

import click

from rulewright.cli.measuring import measure, measuring_options


@click.command("compare")
@measuring_options
def command(**options: Any) -> None:
    """Show what a house rule or a setting does to a fight.

    The encounter as written, and the same with --with, --without and --set, play the same seeds.

    \b
    Example:
      rulewright compare warband/skirmish --with warband/cleave
      rulewright compare brawl/docks --set armour=10..14
    """
    measure(paired=True, **options)
