"""`rulewright new`."""

import os
import shlex
from pathlib import Path

import click

from rulewright.cli.common import echo_lines, with_option
from rulewright.reports.terminal import paint
from rulewright.source.files import SUFFIXES

_SORTS = ("house-rule", "encounter", "ruleset")


@click.command("new", context_settings={"token_normalize_func": lambda word: word.lower().replace("_", "-")})
@click.argument("sort", type=click.Choice(_SORTS))
@click.argument("name")
@click.option(
    "--ruleset",
    metavar="RULESET",
    help="The game that it is for: a shipped name or a path. [default: brawl]",
)
@with_option
@click.option(
    "--from", "original", metavar="NAME", help="Start from a copy of this shipped one, or this file."
)
def command(
    sort: str, name: str, ruleset: str | None, house_rules: tuple[str, ...], original: str | None
) -> None:
    """Write a commented starter file that already works.

    NAME is a name or a path, and gets `.yaml` if it lacks it. No file is ever overwritten.

    \b
    Example:
      rulewright new house-rule second-wind --ruleset warband
      rulewright new encounter trial --ruleset warband --with second-wind.yaml
      rulewright new house-rule my-cleave --from warband/cleave
    """
    from rulewright.starters.new_files import write_starter

    if original and (ruleset or house_rules):
        raise click.UsageError("a copy keeps its own rules, so --from goes without --ruleset and --with")
    if os.path.basename(name).strip(". ") == "":
        raise click.UsageError(f"{name!r} names no file: give a name such as my-{sort}")
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    paths, rule = write_starter(sort, path, ruleset, house_rules, original)
    echo_lines([paint(f"Wrote {each}") for each in paths])
    echo_lines(["", "Try:", *(paint(f"  rulewright {line}") for line in _next(sort, paths[0], rule))])


def _next(sort: str, path: Path, rule: str) -> list[str]:
    file = shlex.quote(path.as_posix())
    if sort == "encounter":
        return [f"run {file}", f"test {file} --coverage", f"simulate {file} --runs 1000"]
    trial = shlex.quote(path.with_name(f"try-{path.stem}.yaml").as_posix())
    using = "--ruleset" if sort == "ruleset" else "--with"
    asking = [f"why {trial} {rule}"] if rule else []
    return [f"lint {file}", f"show {file}", f"new encounter {trial} {using} {file}", f"run {trial}", *asking]
