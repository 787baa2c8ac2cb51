"""`rulewright show`."""

from contextlib import suppress

import click

from rulewright.cli.common import completing, echo_lines, set_option, with_option
from rulewright.encounters.inspection import left_out_of
from rulewright.encounters.named_rules import load_with_scene
from rulewright.reports.entries import entry_lines
from rulewright.reports.outline import left_out_line, outline
from rulewright.reports.terminal import paint
from rulewright.rules.file_kinds import RULE_KEYS, SHARED_KEYS
from rulewright.rules.on_demand import Subject
from rulewright.source import shipped
from rulewright.source.diagnostics import RulesError
from rulewright.source.nodes import loose_scalar


@click.command("show")
@click.argument("name", metavar="RULESET", shell_complete=completing(shipped.house_rules))
@click.argument("entry", nargs=-1, metavar="[ENTRY]")
@with_option
@set_option
def command(
    name: str, entry: tuple[str, ...], house_rules: tuple[str, ...], settings: tuple[str, ...]
) -> None:
    """Show a ruleset's phases and events, or one merged entry.

    RULESET may also be a house rule, or an encounter, whose rules are then shown. ENTRY is an id, a
    section, or a path such as triggers.cleave or combatant.hp.

    \b
    Example:
      rulewright show warband
      rulewright show warband damage --with warband/armour-soaks
    """
    if entry:
        echo_lines(_entry(name, ".".join(entry), house_rules, settings))
        return
    context, scene = load_with_scene(name, house_rules, settings)
    omissions = left_out_of(scene).items() if scene else ()
    echo_lines(
        [
            *outline(context),
            "",
            *(paint(left_out_line(*each), fg="yellow") for each in omissions),
            paint(f"To see one entry: rulewright show {name} ID", dim=True),
        ]
    )


def _entry(name: str, path: str, house_rules: tuple[str, ...], settings: tuple[str, ...]) -> list[str]:
    """A section, or the hint for a name that is not known, needs the whole game."""
    wanted = loose_scalar("the command line", path)
    words = tuple(Subject(word) for word in path.split(".")[:2] if word not in RULE_KEYS | SHARED_KEYS)
    if words:
        context, _ = load_with_scene(name, house_rules, settings, (path, words[0]))
        with suppress(RulesError):
            return list(entry_lines(context, wanted))
    return list(entry_lines(load_with_scene(name, house_rules, settings)[0], wanted))
