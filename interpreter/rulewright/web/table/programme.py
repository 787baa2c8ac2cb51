"""An encounter before anybody plays it, as a worker reads it."""

from typing import NamedTuple

from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.run import Run
from rulewright.reports.map_view import MapView, map_view


class Programme(NamedTuple):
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
