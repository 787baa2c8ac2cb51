"""`rulewright list`."""

import os
from typing import TYPE_CHECKING

import click

from rulewright.cli.common import echo_json, echo_lines, json_option, repeated_option, set_option, with_option
from rulewright.reports.listing import game_lines
from rulewright.reports.terminal import paint
from rulewright.source import shipped
from rulewright.source.diagnostics import fault, nearest, suggest
from rulewright.source.files import SUFFIXES
from rulewright.source.nodes import loose_scalar

if TYPE_CHECKING:
    from rulewright.rules.checker.scope import Context

_NEXT = """\
Try:
  rulewright run ENCOUNTER --with HOUSE_RULE
  rulewright show GAME
  rulewright list GAME --catalog
  rulewright new house-rule NAME --ruleset GAME"""


@click.command("list")
@click.argument(
    "game",
    required=False,
    shell_complete=lambda _context, _parameter, typed: [
        each for each in shipped.rulesets() if each.startswith(typed)
    ],
)
@click.argument("terms", nargs=-1, metavar="[WORD|FIELD=VALUE]...")
@click.option("--catalog", is_flag=True, help="List catalog entries, even with nothing to look for.")
@click.option("--kind", metavar="KIND", help="Only entries of this kind.")
@repeated_option("--field", "shown", "FIELD", "Show this field too.")
@with_option
@set_option
@json_option
def command(
    game: str | None,
    terms: tuple[str, ...],
    catalog: bool,
    kind: str | None,
    shown: tuple[str, ...],
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """List the shipped games, or find catalog entries.

    With only a shipped GAME, all of its house rules and encounters are listed. Words and comparisons find
    entries in its catalog. GAME may be a file too; without one, every shipped game is searched.

    \b
    Example:
      rulewright list
      rulewright list warband
      rulewright list srd5 undead cr=3..5
      rulewright list srd5 dragon "speed>=40" --field xp
    """
    games, wanted = shipped.rulesets(), (game or "").lower().rstrip("/")
    searching = terms or catalog or kind or shown or house_rules or settings or as_json
    if not searching and (not game or wanted in games):
        for each in [wanted] if game else games:
            echo_lines([*game_lines(each, whole=bool(game)), ""])
        click.echo(_NEXT)
        return

    from rulewright.encounters.named_rules import load_catalog

    terms = (*terms, *([f"kind={kind}"] if kind else []))
    if game and (wanted in games or _names_rules(game)):
        name = wanted if wanted in games else game
        _search({name: load_catalog(name, house_rules, settings)}, terms, shown, as_json)
    elif house_rules or settings:
        raise click.UsageError("--with and --set change one game: name it first")
    else:
        everywhere = {each: load_catalog(each) for each in games}
        _search(everywhere, (game, *terms) if game else terms, shown, as_json, perhaps_a_game=game)


def _names_rules(word: str) -> bool:
    is_file = (
        word.lower().endswith(SUFFIXES) or os.path.isfile(word) or os.path.isfile(f"{word}/ruleset.yaml")
    )
    return is_file or word.partition("/")[0] in shipped.rulesets()


def _search(
    games: dict[str, "Context"],
    terms: tuple[str, ...],
    shown: tuple[str, ...],
    as_json: bool,
    perhaps_a_game: str | None = None,
) -> None:
    from rulewright.analysis.catalog import Query
    from rulewright.reports.catalog import entry_data, entry_tables, in_order, usual_columns

    query, found = Query(terms, shown), {}
    query.check(list(games.values()))
    for name, context in games.items():
        kinds = context.ruleset.kinds.values()
        columns = {kind: kind.stored if as_json else usual_columns(context.ruleset, kind) for kind in kinds}
        found[name] = in_order(list(query.search(context, columns)), query.fields)
    if (
        perhaps_a_game
        and perhaps_a_game.isidentifier()
        and not any(found.values())
        and (len(terms) == 1 or nearest(perhaps_a_game, games))
    ):
        message = f"no game `{perhaps_a_game}` is shipped, and no entry is found by that word"
        at = loose_scalar("the command line", perhaps_a_game).span
        raise fault(at, "unknown-ruleset", message, suggest(perhaps_a_game, games))
    if as_json:
        echo_json({"entries": [entry_data(name, each) for name in found for each in found[name]]})
    elif any(found.values()):
        echo_lines(line for name in found for line in entry_tables(name, found[name]))
        click.echo(paint(f"To see one: rulewright show {'GAME' if len(found) > 1 else name} ID", dim=True))
    else:
        click.echo("No entry fits.")
