"""Those who came through a fight, as a file that the next encounter can include."""

import os
from contextlib import suppress
from pathlib import Path
from textwrap import wrap
from typing import Any

from rulewright.encounters.cast import Cast
from rulewright.encounters.encounter import UNCHANGED, Changes, load_encounter
from rulewright.encounters.lasting import everything_lasts, lasting_fields, settled_fields, survives
from rulewright.encounters.run import Run
from rulewright.engine.bus import Listener
from rulewright.engine.things import Combatant, Occurrence, Thing
from rulewright.language.formatting import in_a_row, plain_words
from rulewright.language.symbols import Counts
from rulewright.play.flatten import definitions, flattened
from rulewright.play.saved_game import SavedGame
from rulewright.play.typed_answers import own_name
from rulewright.rules.model import Field, Recipe
from rulewright.rules.terms import Const, ListLiteral, Make, PointLiteral, Term
from rulewright.rules.types import POINT
from rulewright.source import saving
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Mapping, as_list
from rulewright.source.writing import document, inline

_HEADING = "# Survivors of a fight under these rules:"
_UNFINISHED = "# The fight was not over."


def _earlier(path: Path) -> Mapping | None:
    """The file, if `play` wrote it and nobody has made it into something more since."""
    try:
        tree = Files(Findings()).read(path)
    except RulesError:
        return None
    ours = tree.span.source.text.startswith(_HEADING)
    return tree if ours and tree.values.keys() <= {"format", "house_rules", "catalog", "sides"} else None


def is_replaceable(path: Path) -> bool:
    return not os.path.lexists(path) or _earlier(path) is not None


def is_final(path: Path) -> bool:
    """Whether a file holds the survivors of a fight that was played to its end."""
    return (tree := _earlier(path)) is not None and _UNFINISHED not in tree.span.source.text


class Survivors(Listener):
    def __init__(self, run: Run) -> None:
        self.run, self.fight, self.ruleset = run, run.fight, run.encounter.ruleset
        #: Those who joined on the way, with the fields that set them apart from their catalog entries.
        self._arrivals: dict[Thing, dict[str, Any]] = {}
        self._kept: set[Thing] = set()
        run.subscribe(self)

    def began(self, event: Occurrence) -> None:
        if event.id == "spawn.combatant":
            self._arrivals[event["thing"]] = self._own_values(event["thing"])

    def keep(self, saved: SavedGame, is_saved: bool) -> tuple[list[str], Path | None] | None:
        """Write them where the game says. Gives who is in the file, and any copy that is kept of the old one.

        None if that holds those of a finished fight, and this one is not over. Raises `SaveError`.
        """
        assert saved.survivors
        path = saved.survivors.path
        if not saved.over and is_final(path):
            return None
        text, roll = self.written(saved, path)
        # Those who set out are in the saved game too, if this fight included them and could be saved.
        spare = saved.owns_survivors and not saved.survivors.changed and is_saved
        copy = saving.save(path, text, always_copy=not spare)
        # Opening a finished game again must not set a campaign back.
        saved.survivors = None if saved.over else saving.TrackedFile(path)
        return roll, copy

    def written(self, saved: SavedGame, path: Path) -> tuple[str, list[str]]:
        """The file's text, and who is in it, a side to a line. If people play some sides, only those are."""
        encounter, played, over = self.run.encounter, saved.seats.sides, saved.over
        wanted = [side for side in self.fight.sides if side.id in played] or self.fight.sides
        present = (who for who in self.fight.combatants if who.side in wanted)
        kept = [who for who in present if survives(who, self.fight, self.fight.value)]
        self._kept = {*kept, *(who.side for who in kept)}
        cast, sides = Cast(encounter.tree, (), Findings()), {}
        defined = {name: each for part in cast.members for name, each in definitions(part, encounter).items()}
        recipes = {each.id: each.recipe for each in encounter.scene.members}
        recipes |= {each.id: each.recipe for each in encounter.scene.sides}
        for part, side in zip(cast.sides, self.fight.sides, strict=True):
            members = {
                who.id: self._member(who, defined.get(who.id, {}), recipes.get(who.id))
                for who in side.members
                if who in self._kept
            }
            if members:
                sides[side.id] = {**part.written.values, **self._settled(side, recipes[side.id])}
                sides[side.id]["members"] = members
        party = {"catalog": catalog} if (catalog := encounter.tree.get("catalog")) else {}
        needed = self._needed_house_rules(party | {"sides": sides}, real_path(path), saved.party_rules)
        sections = {"format": encounter.format, "house_rules": needed or None, **party, "sides": sides}
        roll = [
            f"{side.name}: {in_a_row(names)}"
            for side in wanted
            if (names := [self._called(who) for who in kept if who.side is side])
        ]
        notes = [
            f"{_HEADING} {' '.join(self._rules().split())}.",
            *[_UNFINISHED] * (not over),
            *(f"#   {line}" for each in roll for line in wrap("".join(filter(str.isprintable, each)), 100)),
            "# Delete any who stay behind, and list this file under the next encounter's `include`.",
        ]
        comments: Any = {("format",): notes}
        text = document({key: value for key, value in sections.items() if value is not None}, comments)
        return text, roll

    def _needed_house_rules(self, party: dict[str, Any], path: Path, own: list[Any]) -> list[Any]:
        """The party's own, and those without which it would not load. The rest were for this fight."""
        sections = flattened(self.run.encounter, UNCHANGED, 0, path.parent)
        needed = list(sections.get("house_rules", ())) if party["sides"] else []
        earlier = as_list(tree.get("house_rules")) if (tree := _earlier(path)) else []
        staying = set(map(inline, [*own, *earlier]))
        for rule in [each for each in reversed(needed) if inline(each) not in staying]:
            others = [each for each in needed if each is not rule]
            trial = {"format": sections["format"], "ruleset": sections["ruleset"], "house_rules": others}
            with suppress(RulesError):
                files = Files(Findings(), {path: document(trial | party, {})})
                load_encounter(str(path), Changes(on_demand=True), files)
                needed = others
        return needed

    def _called(self, who: Combatant) -> str:
        state, well = self.run.state(who)
        return who.name if well or not state else f"{who.name} ({plain_words(state)})"

    def _rules(self) -> str:
        names = ", ".join([self.ruleset.name, *self.run.encounter.context.stack.house_rules])
        return "".join(filter(str.isprintable, names))

    def _member(self, who: Combatant, defined: dict[str, Any], recipe: Recipe | None) -> dict[str, Any]:
        if recipe:
            member = {**defined, **self._settled(who, recipe)}
        else:
            origin = {"from": who.origin.name} if who.origin else {}
            member = {**origin, "name": who.name, **self._each(self._arrivals.get(who, {}), (who,))}
        everything, lasting = everything_lasts(self.run.encounter), lasting_fields(self.run.encounter)
        member |= self._each({field.name: who.stored(field.name) for field in lasting}, (who,))
        if everything and (who.doses or (recipe and recipe.conditions)):
            member["conditions"] = [{dose.id: dose.duration} if dose.timed else dose.id for dose in who.doses]
        if self.fight.scene.map:
            # Its spots, and where anybody stood on it, mean nothing in the next fight.
            points = (each for each in who.kind.stored if each.type is POINT and each.name in member)
            member |= self._each({each.name: who.stored(each.name) for each in points}, (who,))
            member.pop(position.name if (position := self.ruleset.report.position) else "", None)
        return member

    def _settled(self, thing: Thing, recipe: Recipe) -> dict[str, Any]:
        return self._each(
            {field.name: thing.stored(field.name) for field in settled_fields(recipe)}, (thing,)
        )

    def _own_values(self, thing: Thing) -> dict[str, Any]:
        def usual(field: Field) -> Term | None:
            return thing.origin.values.get(field.name) if thing.origin else field.value

        values = {field: thing.stored(field.name) for field in thing.kind.stored}
        return {
            field.name: value
            for field, value in values.items()
            if not (
                self._gives(term, value)
                if (term := usual(field))
                else value == self.ruleset.blank(field.type)
            )
        }

    def _gives(self, term: Term, value: Any) -> bool:
        """Whether a starting value is sure to come out as this one."""
        if isinstance(term, Const):
            return bool(term.value == value)
        if isinstance(term, ListLiteral | PointLiteral):
            return len(term.args) == len(value) and all(map(self._gives, term.args, value))
        if (
            isinstance(term, Make)
            and isinstance(value, Thing)
            and value.origin
            and value.origin is term.recipe
        ):
            return all(self._gives(start, value.stored(name)) for name, start in term.recipe.values.items())
        return False

    def _each(self, values: dict[str, Any], within: tuple[Thing, ...]) -> dict[str, Any]:
        return {name: self._data(value, within) for name, value in values.items()}

    def _is_gone(self, value: Any, within: tuple[Thing, ...]) -> bool:
        if not isinstance(value, Thing):
            return isinstance(value, Occurrence)
        return value in within if value.kind.declared else value not in self._kept

    def _data(self, value: Any, within: tuple[Thing, ...]) -> Any:
        """As an encounter writes it. A thing cannot be written within itself."""
        if value is None or self._is_gone(value, within):
            return "none"
        match value:
            case Thing() if value.kind.declared:
                own = {"name": value.name} if own_name(value) else {}
                own |= self._each(self._own_values(value), (*within, value))
                return (
                    own
                    if not value.origin
                    else {"from": value.origin.name, **own}
                    if own
                    else value.origin.name
                )
            case Thing():
                return value.id
            case Counts():
                return value.as_map()
            case list() | tuple():
                return [self._data(item, within) for item in value if not self._is_gone(item, within)]
            case dict():
                return {
                    key.id if isinstance(key, Thing) else key: self._data(item, within)
                    for key, item in value.items()
                    if not self._is_gone(key, within)
                }
            case float():
                return f"{value:.9f}".rstrip("0").removesuffix(".")
        return value
