"""`rulewright show`."""

import click

from rulewright.cli.common import completing, echo_lines, with_option
from rulewright.reports.entries import entry_lines
from rulewright.reports.outline import outline
from rulewright.reports.terminal import paint
from rulewright.rules.checker.scope import Context
from rulewright.rules.loading import load_ruleset
from rulewright.source import shipped
from rulewright.source.diagnostics import RulesError
from rulewright.source.nodes import loose_scalar


@click.command("show")
@click.argument("name", metavar="RULESET", shell_complete=completing(shipped.house_rules))
@click.argument("entry", nargs=-1, metavar="[ENTRY]")
@with_option
def command(name: str, entry: tuple[str, ...], house_rules: tuple[str, ...]) -> None:
    """Show a ruleset's phases and events, or one merged entry.

    RULESET may also be a house rule, or an encounter, whose rules are then shown. ENTRY is an id, a
    section, or a path such as triggers.cleave or combatant.hp.

    \b
    Example:
      rulewright show warband
      rulewright show warband damage --with warband/armour-soaks
    """
    context = _rules_of(name, house_rules)
    if entry:
        echo_lines(entry_lines(context, loose_scalar("the command line", ".".join(entry))))
    else:
        echo_lines([*outline(context), "", paint(f"To see one entry: rulewright show {name} ID", dim=True)])


def _rules_of(name: str, house_rules: tuple[str, ...]) -> Context:
    try:
        return load_ruleset(name, house_rules)
    except RulesError as error:
        from rulewright.encounters.finding import shipped_encounters
        from rulewright.encounters.loading import Changes, load_encounter

        first = error.diagnostics[0]
        refused = first.span.source.name == "the command line"
        if not refused or not (first.code == "wrong-file" or name in shipped_encounters()):
            raise
    return load_encounter(name, Changes(house_rules)).context
