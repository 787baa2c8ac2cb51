"""`rulewright simulate`."""

import re
from functools import partial
from typing import Any

import click

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.questions import simulate
from rulewright.cli import common
from rulewright.cli.measuring import answer, measuring_options
from rulewright.encounters.encounter import Changes
from rulewright.source import shipped


def _target(
    _context: click.Context, _parameter: click.Parameter, typed: str | None
) -> tuple[str, float] | None:
    if typed is None:
        return None
    if not (found := re.fullmatch(r"\s*(\w+)\s*=\s*(\d*\.?\d+)\s*(%?)\s*", typed)):
        raise click.BadParameter(f"{typed!r} is not SIDE=PERCENT, such as party=75")
    if 0 < (percent := float(found[2])) < 1 and not found[3]:
        raise click.BadParameter(
            f"it is a percentage: write {100 * percent:g}, or {percent:g}% if you mean that"
        )
    return found[1], percent


@click.command("simulate")
@click.argument(
    "names",
    nargs=-1,
    required=True,
    metavar="ENCOUNTER...",
    shell_complete=common.completing(shipped.encounters),
)
@common.change_options
@click.option(
    "--target",
    "aim",
    metavar="SIDE=PERCENT",
    callback=_target,
    help="Find the step of the --set ranges at which this side's chance to win is nearest to this.",
)
@click.option("--side", metavar="ID", help="Carry this side through the encounters in turn, as one day.")
@common.repeated_option(
    "--between", "between", "EVENT", "The event to run between fights; or give one for each gap, or `none`."
)
@measuring_options
def command(
    names: tuple[str, ...],
    changes: Changes,
    aim: tuple[str, float] | None,
    side: str | None,
    between: tuple[str, ...],
    effort: Effort,
    measures: tuple[str, ...],
    **outputs: Any,
) -> None:
    """Play a fight many times: who wins, how soon, who falls.

    The encounter's `script` and `expect` are left out. To size a fight, give --set a range, and perhaps a
    --target. For a day, name several encounters and a --side.

    \b
    Example:
      rulewright simulate brawl/docks --precision 1 --measure ada.hp
      rulewright simulate brawl/docks --set thug.count=1..5 --target crew=75 --html docks.html
      rulewright simulate srd5/the-barrow srd5/the-barrow --side party --between short_rest
    """
    question: Any = partial(simulate, names[0], changes, effort)
    if side is not None and aim:
        raise click.UsageError("--target sizes one fight, and --side is for a day: give one or the other")
    if side is not None:
        from rulewright.analysis.measuring.day import day

        question = partial(day, names, changes, side, between, effort)
    elif names[1:] or between:
        raise click.UsageError(
            "for a day of several fights, give --side for whoever goes through them.\n"
            "Put quotes around a path or a value with a space in it."
        )
    elif aim:
        from rulewright.analysis.measuring.target import target

        question = partial(target, names[0], changes, *aim, effort)
    answer(partial(question, measures=measures), **outputs)
