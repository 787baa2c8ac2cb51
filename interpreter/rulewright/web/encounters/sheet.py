"""An encounter as plain data for its screens: who is in it, what can be set, and where everybody stands."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.analysis.catalog import title
from rulewright.encounters.cast import Cast, Part
from rulewright.encounters.encounter import Changes, Encounter
from rulewright.encounters.inspection import standing
from rulewright.encounters.revision import Revision, brackets_of
from rulewright.encounters.run import Run
from rulewright.encounters.starts import as_written, side_starts
from rulewright.engine.fight import Fight
from rulewright.engine.things import Thing
from rulewright.language.formatting import plain_words, proper_name
from rulewright.language.limits import Refusal
from rulewright.reports.map_view import MapView, map_view
from rulewright.rules.effects import Change as Assignment
from rulewright.rules.effects import Emit
from rulewright.rules.model import BUILT_IN_TACTICS, Event, Field, Recipe, Ruleset
from rulewright.rules.reachability import parts
from rulewright.rules.resolution import beside
from rulewright.rules.terms import SELF, Read, fields_read, is_name
from rulewright.rules.types import INT, POINT
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError
from rulewright.source.files import SUFFIXES
from rulewright.source.nodes import Mapping, words
from rulewright.source.writing import Place, inline
from rulewright.web import folder
from rulewright.web.encounters.house_rules import HouseRule, house_rules_of
from rulewright.web.encounters.inputs import (
    Input,
    as_typed,
    field_inputs,
    heading,
    ids_in,
    in_words,
    is_plain_list,
)

Change = Callable[[Revision], object]
#: With no map, how far apart sides and their figures are put. A short form needs no fields hidden.
_BETWEEN_SIDES, _BETWEEN_FIGURES, _FEW_FIELDS = 30, 5, 9


@dataclass
class Member:
    place: Place
    id: str
    name: str
    entry: str
    #: Each of the group, with its position if it has one.
    figures: dict[str, Any]
    summary: str
    inputs: list[Input]
    #: The keys of the numbers from which its entry works out the rest, such as a level.
    dials: list[str]
    #: The file that it is included from.
    origin: str


@dataclass
class Side:
    id: str
    name: str
    members: list[Member]
    inputs: list[Input]
    #: The fields that put a newcomer beside the others.
    start: dict[str, Any]
    origin: str


@dataclass
class Sheet:
    title: str
    text: str
    game: str
    #: As a command names it.
    ruleset: str
    format: int
    sides: list[Side]
    house_rules: list[HouseRule]
    options: list[Input]
    #: The fields of the encounter itself.
    settings: list[Input]
    #: The events that could come between two fights.
    rests: dict[str, str]
    position: str
    takes_a_map: bool
    view: MapView | None
    #: What the `map` says, by key.
    ground: dict[str, str]
    #: The catalog stays the same for as long as this does.
    catalog_key: str
    #: What no longer fits in the `script` and `expect`.
    stale: list[Diagnostic] = field(default_factory=list)

    @property
    def members(self) -> list[Member]:
        return [member for side in self.sides for member in side.members]


def revised(
    path: str, text: str, changes: Sequence[Change], files: Sequence[folder.Entry] = ()
) -> Iterator[str | Sheet]:
    """The new text as soon as it is known, and then its sheet. Raises `RulesError` if that is at fault."""
    revision = Revision(path, text)
    for change in changes:
        change(revision)
    yield revision.text
    yield sheet_of(path, revision.text, files)


def join(revision: Revision, side: str, entry: str | None, name: str, start: dict[str, Any]) -> None:
    """Adds a figure. `start` may date from before others joined, and only a map would spread them out."""
    members = [member for part in revision.cast().sides for member in part.members]
    start = dict(start)
    for key, at in start.items():
        taken = {as_typed(member.written.get(key)) for member in members}
        while isinstance(at, list) and f"{at[0]:g}, {at[1]:g}" in taken and not _has_a_map(revision):
            start[key] = at = [at[0], at[1] + _BETWEEN_FIGURES]
    revision.add_member(side, entry, name, start)


def _has_a_map(revision: Revision) -> bool:
    return revision.load().scene.map is not None


def sheet_of(path: str, text: str, files: Sequence[folder.Entry]) -> Sheet:
    """`files` has the house rules to offer. A large folder is too slow to be listed at each change."""
    revision = Revision(path, text)
    sheet = _Reading(encounter := revision.load()).sheet(files)
    if encounter.tree.get("script") or encounter.tree.get("expect"):
        try:
            revision.load(Changes(on_demand=True))
        except RulesError as error:
            sheet.stale = list(error.diagnostics)
    return sheet


class _Reading:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter, self.rules, self.tree = encounter, encounter.ruleset, encounter.tree
        self.run = Run(encounter, 0)
        self.fight: Fight = standing(encounter.scene)
        self.run.fight = self.fight
        position = self.rules.report.position
        self.position = position if position and not position.derived else None
        self.cast = {
            self.rules.side.name: {each.id: each.name for each in encounter.scene.sides},
            self.rules.combatant.name: {each.id: each.name for each in encounter.scene.members},
        }

    def sheet(self, files: Sequence[folder.Entry]) -> Sheet:
        tree, rules, cast = self.tree, self.rules, Cast(self.tree, (), Findings())
        named = words(tree.get("ruleset"))[0]
        by_path = named.text.lower().endswith(SUFFIXES) or beside(named).is_file()
        ruleset = folder.name_of(beside(named)) if by_path else named.text
        return Sheet(
            title=self.encounter.name,
            text=self.encounter.text,
            game=rules.name,
            ruleset=ruleset,
            format=self.encounter.format,
            sides=[self._side(each, place) for place, each in enumerate(cast.sides)],
            house_rules=list(house_rules_of(self.encounter, files)),
            options=field_inputs(
                rules.options.values(), tree.section("options"), self.fight.options.get, self.cast
            ),
            settings=self._inputs(rules.encounter.stored, cast.encounter.written, self.fight.encounter),
            rests={name: proper_name(name) for name in _rests(rules)},
            position=self.position.name if self.position else "",
            takes_a_map=bool(self.position and self.position.type is POINT),
            view=map_view(self.run),
            ground={key: as_typed(node) or "" for key, node in tree.section("map").values.items()},
            catalog_key=inline(
                [tree.get(key) or "" for key in ("format", "ruleset", "house_rules", "catalog")]
            ),
        )

    def _value(self, thing: Thing | None, of: Field) -> Any:
        with suppress(RulesError, Refusal), self.fight.looking():
            if thing:
                return thing[of.name]
        return ""

    def _inputs(self, fields: list[Field], written: Mapping, thing: Thing | None) -> list[Input]:
        return field_inputs(fields, written, lambda each: self._value(thing, each), self.cast)

    def _origin(self, part: Part) -> str:
        source = part.key.span.source
        return "" if source.path == self.tree.span.source.path else Path(source.name).name

    def _own_keys(self, part: Part, name: str, tactic: str) -> list[Input]:
        tactics = {each: plain_words(each) for each in (*self.rules.tactics, *BUILT_IN_TACTICS)}
        usual = plain_words(tactic) or "the usual"
        return [
            Input("name", "Name", written=as_typed(part.written.get("name")), value=name),
            Input(
                "tactic",
                "Tactic",
                "How it chooses.",
                as_typed(part.written.get("tactic")),
                usual,
                tactics,
                "tactic",
            ),
        ]

    def _side(self, part: Part, place: int) -> Side:
        side = self.encounter.scene.sides[place]
        members = [self._member(each, side.id) for each in part.members]
        name = side.recipe.title or proper_name(side.id)
        inputs = self._own_keys(part, name, side.recipe.tactic)
        inputs += self._inputs(self.rules.side.stored, part.written, self.fight.by_id[side.id])
        return Side(side.id, name, members, inputs, self._start(members, place), self._origin(part))

    def _start(self, members: list[Member], place: int) -> dict[str, Any]:
        scene, taken = self.encounter.scene, [at for each in members for at in each.figures.values()]
        if not self.position:
            return {}
        start: Any = taken[-1] if taken else None
        if scene.map and not taken:
            start = next(iter(side_starts(scene.map, len(scene.sides))[place:]), None)
        elif not scene.map and self.position.type is POINT:
            start = (
                [start[0], max(y for _, y in taken) + _BETWEEN_FIGURES]
                if taken
                else [place * _BETWEEN_SIDES, 0]
            )
        return {} if start is None else {self.position.name: start}

    def _member(self, part: Part, side: str) -> Member:
        things = [self.fight.by_id[each] for each in part.ids]
        first = next((each for each in self.encounter.scene.members if each.id in part.ids), None)
        thing, report = next(iter(things), None), self.rules.report
        lineage = first.recipe.lineage if first else []
        name = part.written.text("name") or proper_name(part.key.text)
        fields = self._inputs(self.rules.combatant.stored, part.written, thing)
        dials = _dials(first.recipe) if first else []
        stated = {key for each in lineage if each.node for key in each.node.values}
        stated |= {*part.written.values, *(each.name for each in report.fields), *dials}
        # A number that is raised past its maximum is cut back, so the maximum is shown with it.
        limits = [each.high for each in self.rules.combatant.stored if each.name in stated and each.high]
        stated |= {each.name for limit in limits for each in fields_read(limit)}
        if not lineage:
            # Made from nothing, it needs what the others were given, and something to carry.
            entries = (each for who in self.encounter.scene.members for each in who.recipe.lineage)
            stated |= {key for each in entries if each.node for key in each.node.values}
            stated |= {each.key for each in fields if each.under and each.several}
        for each in fields:
            each.prominent = each.key in stated or len(fields) <= _FEW_FIELDS
            start = first.recipe.values.get(each.key) if first else None
            each.value = start.span.text if start and start.rolls else each.value
            each.usual = ids_in(start, self.rules.catalog) if each.several and each.written is None else []
        values = {each.key: each.value for each in fields}
        values |= {
            each.name: in_words(self._value(thing, each)) for each in report.fields if each.name not in values
        }
        shown = [each.name for each in report.fields if values[each.name] not in ("", "0")]
        return Member(
            place=("sides", side, "members", part.key.text),
            id=part.key.text,
            name=name,
            entry=title(lineage[0]) if lineage else "",
            figures={
                each.id: self.position and as_written(self._value(each, self.position)) for each in things
            },
            summary=" · ".join(f"{heading(key)} {values[key]}" for key in shown),
            inputs=[
                *self._own_keys(part, name, first.tactic if first else ""),
                *self._member_keys(part),
                *fields,
            ],
            dials=dials,
            origin=self._origin(part),
        )

    def _member_keys(self, part: Part) -> Iterator[Input]:
        yield Input(
            "count", "How many", written=as_typed(part.written.get("count")), value="1", is_whole=True
        )
        if self.rules.conditions:
            node = part.written.get("conditions")
            made = Input("conditions", "Starts with conditions", written=as_typed(node), brackets="{}")
            if is_plain_list(node):
                made.under, made.several = "condition", True
                made.written = node and [each.text for each in words(node)]
            yield made


def _rests(rules: Ruleset) -> list[str]:
    """Events that no rule sets off, or that change what lasts and are set off in only one place."""
    effects = [each.effects for each in rules.events.values()] + [each.effects for each in rules.rules]
    emitted = Counter(each.event for each in parts([*effects, rules.report.settle]) if isinstance(each, Emit))

    def is_a_rest(event: Event) -> bool:
        changes = (each for each in parts(event.effects) if isinstance(each, Assignment))
        mends = any(of in rules.report.lasting for each in changes for of in fields_read(each.place))
        needs = [each.type for each in event.fields.values() if not (each.value or brackets_of(each.type))]
        return emitted[event] <= mends and needs in ([], [rules.combatant], [rules.side])

    return [name for name, each in rules.events.items() if each.sort == "event" and is_a_rest(each)]


def _dials(recipe: Recipe) -> list[str]:
    nodes = [each.node for each in recipe.lineage if each.node]
    stated = {key for node in nodes for key in node.values}
    terms = (part for key in stated & recipe.values.keys() for part in recipe.values[key].walk())
    read = {part.field for part in terms if isinstance(part, Read) and is_name(part.owner, SELF)}
    return [
        each.name
        for each in recipe.kind.stored
        if each in read and each.type is INT and each.name not in stated
    ][:1]
