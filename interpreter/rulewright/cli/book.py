"""`rulewright book`."""

from pathlib import Path

import click

from rulewright.cli.common import completing, set_option, with_option, write_file
from rulewright.cli.outputs import Output
from rulewright.encounters.named_rules import load_rules
from rulewright.reports.book.markdown import markdown
from rulewright.reports.book.writing import book_of, book_page
from rulewright.reports.terminal import safe
from rulewright.source import shipped
from rulewright.source.diagnostics import listing


@click.command("book")
@click.argument("name", metavar="RULESET", shell_complete=completing(shipped.house_rules))
@with_option
@set_option
@click.option("--changes", is_flag=True, help="Only what the house rules change: the players' handout.")
@click.option("--mechanics", is_flag=True, help="Also every formula, and each rule step by step.")
@click.option("--html", type=Output(), help="Write a page, in place of Markdown.")
def command(
    name: str,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    changes: bool,
    mechanics: bool,
    html: Path | None,
) -> None:
    """Write the rules out as a rulebook.

    RULESET may also be a house rule, or an encounter with its house rules and options.

    \b
    Example:
      rulewright book warband --html warband.html
      rulewright book warband --with warband/cleave --changes
    """
    book, untold = book_of(load_rules(name, house_rules, settings), changes, mechanics)
    if html:
        write_file(html, book_page(book))
        click.echo(f"Wrote {click.format_filename(html)}.", err=True)
    else:
        click.echo(markdown(book))
    if untold:
        advice = "Give each a `text`, or add --mechanics"
        click.echo(safe(f"Note: too involved to word: {listing(untold, 8)}. {advice}."), err=True)
