"""What the Table reads from files in a worker."""

from typing import NamedTuple

from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.run import Run
from rulewright.language.formatting import plain_words, proper_name
from rulewright.reports.map_view import MapView, map_view


class Programme(NamedTuple):
    """An encounter, before anybody plays it."""

    name: str
    text: str
    #: By id: each side's name, and those of its members.
    sides: dict[str, tuple[str, list[str]]]
    map: MapView | None


def programme(name: str) -> Programme:
    run = Run(encounter := load_encounter(name, Changes(on_demand=True)), scripted=False)
    run.fight.start(run.seed, 0)
    sides = {side.id: (side.name, [who.name for who in side.members]) for side in run.fight.sides}
    return Programme(encounter.name, encounter.text, sides, map_view(run))


def names_in(game: str) -> tuple[dict[str, str], dict[str, str]]:
    """Every condition of a game's rules, and every figure of its catalog, by id."""
    ruleset = load_encounter(game, Changes(on_demand=False)).ruleset
    figures = (each for each in ruleset.catalog.values() if each.kind is ruleset.combatant)
    return (
        {name: plain_words(name) for name in sorted(ruleset.conditions)},
        dict(sorted((each.name, each.title or proper_name(each.name)) for each in figures)),
    )
