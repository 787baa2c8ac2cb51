"""`rulewright why`."""

from dataclasses import replace

import click

from rulewright.analysis.why.explanation import witnessed
from rulewright.analysis.why.sums import Reckoner
from rulewright.analysis.why.tries import Tries
from rulewright.cli.common import echo_json, echo_lines, encounter_options, json_option
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.run import Run
from rulewright.reports import story_text
from rulewright.reports.reasons import sum_data, sum_lines, tries_data, tries_lines
from rulewright.rules.on_demand import Subject
from rulewright.source.diagnostics import RulesError
from rulewright.source.nodes import loose_scalar


@click.command("why")
@encounter_options
@click.argument("about", metavar="RULE|MEMBER.FIELD")
@click.option(
    "--round",
    "at_round",
    type=click.IntRange(0),
    metavar="N",
    help="Only this round; for a field, the end of it. Round 0 is the opening.",
)
@click.option("--no-script", is_flag=True, help="Leave out `script`, as `simulate` does.")
@json_option
def command(
    name: str,
    about: str,
    seed: int | None,
    changes: Changes,
    at_round: int | None,
    no_script: bool,
    as_json: bool,
) -> None:
    """Say why a rule did or did not fire, or how a field adds up.

    RULE is a trigger, an action or a modifier: its id, or HOLDER.ID. The name of a condition, a catalog
    entry or a house rule stands for all its rules.

    \b
    Example:
      rulewright why warband/skirmish cleave --with warband/cleave --seed 7
      rulewright why warband/skirmish vex.armour_class --round 2 --seed 7
    """
    changes, asked = replace(changes, scripted=not no_script), loose_scalar("the command line", about)
    mentions = (about if "." in about else Subject(about),)
    encounter = load_encounter(name, replace(changes, on_demand=True, mentions=mentions))
    try:
        run, witness = witnessed(encounter, asked, seed, at_round)
    except RulesError:  # The hint may be in what was not read.
        run, witness = witnessed(load_encounter(name, changes), asked, seed, at_round)
    if as_json:
        _check_round(run.play(), at_round)
        echo_json({"seed": run.seed, "about": about, "round": at_round, **_data(witness, at_round)})
        return
    click.echo(next(story_text.heading(run)))
    if isinstance(witness, Tries):
        _rules(run, witness, at_round)
    else:
        _field(run, witness, at_round)


def _data(witness: Tries | Reckoner, at_round: int | None) -> dict[str, object]:
    if isinstance(witness, Reckoner):
        return {"sum": sum_data(witness.reckon())}
    witness.conclude()
    return {"rules": tries_data(witness, at_round)}


def _rules(run: Run, tries: Tries, at_round: int | None) -> None:
    try:
        run.play()
    except RulesError:
        # A script that asks for what is illegal is the commonest reason to ask why.
        if hasattr(run.fight, "encounter"):
            tries.conclude()
            echo_lines([*tries_lines(tries, at_round), "", "That is as far as the fight got:"])
        raise
    _check_round(run, at_round)
    tries.conclude()
    echo_lines(tries_lines(tries, at_round))


def _field(run: Run, reckoner: Reckoner, at_round: int | None) -> None:
    when = "at the end of the fight" if at_round is None else f"at the end of round {at_round}"
    try:
        run.play()
        _check_round(run, at_round)
    except RulesError:
        if reckoner.sum:
            echo_lines([*sum_lines(reckoner.path.text, reckoner.sum, when), ""])
        raise
    echo_lines(sum_lines(reckoner.path.text, reckoner.reckon(), when))


def _check_round(run: Run, at_round: int | None) -> None:
    if at_round and at_round > run.fight.round:
        raise click.ClickException(f"this fight has no round {at_round}: it ends in round {run.fight.round}")
