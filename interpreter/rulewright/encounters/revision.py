"""An encounter's text, changed as its author would change it by hand. Nothing here writes a file.

What comes from an included file is never touched: a change to it goes into this one, which has the last word.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from rulewright.encounters.cast import Cast, Part
from rulewright.encounters.encounter import Changes, Encounter, check_encounter, load_encounter
from rulewright.encounters.includes import read_encounter
from rulewright.encounters.starts import as_written, side_starts
from rulewright.language.formatting import proper_name
from rulewright.language.names import id_fault
from rulewright.rules.formats import NEWEST, format_of
from rulewright.rules.terms import Const
from rulewright.rules.types import POINT, ListOf, MapOf, Type
from rulewright.source import editing
from rulewright.source.diagnostics import Findings, RulesError, Source, Span, fault
from rulewright.source.files import Files
from rulewright.source.nodes import Mapping, Node, Scalar, as_list, loose_scalar
from rulewright.source.reader import read_text
from rulewright.source.writing import Place, document

_AS_MEASURED = Changes(scripted=False, on_demand=True)
_GROUNDS = ("file", "sketch", "size")


def blank_encounter(title: str, ruleset: str) -> str:
    """Two sides, with nobody on them yet."""
    sides: dict[str, Any] = {side: {"members": {}} for side in ("heroes", "foes")}
    return document({"format": NEWEST, "name": title, "ruleset": ruleset, "sides": sides}, {})


def brackets_of(type_: Type) -> str:
    return "{}" if isinstance(type_, MapOf) else "[]" if isinstance(type_, ListOf) or type_ is POINT else ""


def typed_value(label: str, text: str, brackets: str = "") -> Node:
    """What somebody typed into a form, where the brackets round a list, a map or a point may be left out."""
    text = text.strip()
    if brackets and not text.startswith(brackets[0]) and re.search("[,:]", text):
        text = brackets[0] + text + brackets[1]
    if not text.startswith(("[", "{")):
        return loose_scalar(label, text)
    value = read_text(Source(label, text), findings := Findings())
    findings.raise_errors()
    return value


@dataclass
class Revision:
    name: str
    text: str

    def files(self) -> Files:
        return Files(Findings(), {Path(self.name): self.text})

    def load(self, changes: Changes = _AS_MEASURED) -> Encounter:
        """Raises `RulesError` if the text as it stands is at fault."""
        return load_encounter(self.name, changes, self.files())

    def set(self, place: Place, values: dict[str, Any]) -> None:
        """Under one map. None takes a key out, and then the map too, if that was a whole section."""
        for key, value in values.items():
            where = (*place, key)
            self.text = (
                editing.drop(self.text, where) if value is None else editing.put(self.text, where, value)
            )
        if len(place) == 1:
            self._drop_if_empty(str(place[0]))

    def add_side(self, title: str) -> None:
        wish = re.sub(r"\W+", "_", title.lower()).strip("_")
        side = self._free_id("side" if not wish or id_fault(wish) else wish)
        named = {} if _goes_without_saying(side, title) else {"name": title}
        self.text = editing.put(self.text, ("sides", side), {**named, "members": {}})

    def add_member(self, side: str, entry: str | None, title: str, values: dict[str, Any]) -> None:
        """One more of a group that is made from this entry and nothing else, or else a new member."""
        for member in (each for part in self.cast().sides if part.key.text == side for each in part.members):
            plain = member.written.values.keys() <= {"from", "count", "name", *values}
            if entry and plain and member.written.text("from") == entry and member.key.text == entry:
                self.set_count(side, entry, len(member.ids) + 1)
                return
        wish = entry or re.sub(r"\W+", "_", title.lower()).strip("_")
        name = self._free_id(wish := "figure" if not wish or id_fault(wish) else wish)
        title += name.removeprefix(wish).replace("_", " ").upper()
        written: dict[str, Any] = {"from": entry} if entry else {}
        written |= {} if _goes_without_saying(name, title) else {"name": title}
        self.text = editing.put(self.text, ("sides", side, "members", name), written | values)

    def set_count(self, side: str, member: str, number: int) -> None:
        """One alone goes without a number, unless an included file or the script has given it one."""
        place = ("sides", side, "members", member)
        self.set(place, {"count": None if number == 1 and f"{member}_1" not in self.text else number})
        if number == 1 and len(self._member(member).ids) != 1:
            self.set(place, {"count": 1})

    def split(self, side: str, member: str, each: dict[str, dict[str, Any]]) -> None:
        """Writes out a group one by one, under the ids that they had, with these values for each."""
        place, part = ("sides", side, "members", member), self._member(member)
        singles = {}
        for number, name in enumerate(part.ids, 1):
            written: dict[str, Any] = {
                key: node for key, node in part.written.values.items() if key != "count"
            }
            written |= {"name": f"{part.written.text('name')} {number}"} if part.written.get("name") else {}
            singles[name] = written | each.get(name, {})
        if part.key.span.source.text == editing.read_tree(self.text).span.source.text:
            self.text = editing.expand(self.text, place, singles)
        else:
            self.set(place[:-1], singles)
            self.set(place, {"count": 0})

    def list_under(self, key: str, name: str) -> None:
        """Adds a house rule, or a file to include."""
        if name not in self._listed(key):
            self.text = editing.append(self.text, (key,), name)

    def unlist(self, key: str, name: str) -> None:
        if name in (listed := self._listed(key)):
            self.text = editing.drop(self.text, (key, listed.index(name)) if listed[1:] else (key,))

    def switch_off(self, house_rule: str) -> None:
        """The values of options and fields that only it declared go with it."""
        self.unlist("house_rules", house_rule)
        check_encounter(files := self.files(), self.name, _AS_MEASURED)
        orphans = {
            each.span.start for each in files.findings if each.code in ("unknown-field", "unknown-option")
        }
        for place, key in list(_keys(editing.read_tree(self.text), ())):
            if key.span.start in orphans:
                self.set(place, {key.text: None})

    def set_map(self, ground: str, value: Any) -> None:
        """`ground` is `file`, `sketch` or `size`. Whoever has nowhere to stand on it is given a place."""
        tree = editing.read_tree(self.text)
        old = tree.section("map")
        redrawn = ground != "file" and ground in old.values
        if ground == "sketch":
            rows = (row.rstrip().replace(" ", ".") for row in value.strip("\r\n").splitlines())
            value = Scalar(Span(Source("", "")), "".join(f"{row or '.'}\n" for row in rows), "|")
        if format_of(tree) < NEWEST:
            self.set((), {"format": NEWEST})
        self.set(("map",), {ground: value} | {other: None for other in _GROUNDS if other != ground})
        if not redrawn:
            self.set(("map",), dict.fromkeys(("walls", "doors", "areas", "spots")))
        self._place_figures(everyone=not redrawn)

    def remove_map(self) -> None:
        """Those who started on a spot keep its point."""
        scene = self.load().scene
        members, position = {each.id: each for each in scene.members}, scene.ruleset.report.position
        for place, part in self._members():
            if position and part.ids and isinstance(part.written.get(position.name), Scalar):
                start = members[part.ids[0]].recipe.values[position.name]
                if isinstance(start, Const):
                    self.set(place, {position.name: as_written(start.value)})
        self.set((), {"map": None})

    def _place_figures(self, everyone: bool) -> None:
        scene = check_encounter(files := self.files(), self.name, _AS_MEASURED).scene
        if not scene.map or not (position := scene.ruleset.report.position):
            errors = (each for each in files.findings if each.severity == "error")
            raise RulesError(*(each for each in errors if each.code != "unknown-spot"))
        starts = side_starts(scene.map, len(scene.sides))
        if not starts:
            raise fault(scene.map.span, "bad-map", "this map has nowhere to stand", "leave some floor")
        faults = {(each.span.source.path, each.span.start) for each in files.findings}
        sides = [side.id for side in scene.sides]
        for place, part in self._members():
            at = part.written.get(position.name) or part.key
            on_a_spot = isinstance(at, Scalar) and at is not part.key
            if (everyone and not on_a_spot) or (at.span.source.path, at.span.start) in faults:
                self.set(place, {position.name: starts[sides.index(str(place[1]))]})

    def cast(self) -> Cast:
        files = self.files()
        return Cast(read_encounter(files, loose_scalar("the command line", self.name)), (), files.findings)

    def _members(self) -> list[tuple[Place, Part]]:
        sides = self.cast().sides
        return [
            (("sides", side.key.text, "members", each.key.text), each)
            for side in sides
            for each in side.members
        ]

    def _member(self, name: str) -> Part:
        return next(each for each in self.cast().members if each.key.text == name)

    def _free_id(self, wish: str) -> str:
        """Letters tell them apart, since numbers are for those of one group."""
        cast = self.cast()
        taken = {*cast.kinds, *(part.key.text for part in cast.members)}
        taken |= {re.sub(r"_\d+$", "", name) for name in taken}
        endings = (f"_{letter * times}" for times in count(1) for letter in ascii_lowercase[1:])
        return next(wish + each for each in endings if wish + each not in taken) if wish in taken else wish

    def _listed(self, key: str) -> list[str | None]:
        items: Iterable[Node] = as_list(editing.read_tree(self.text).get(key))
        return [each.text if isinstance(each, Scalar) else None for each in items]

    def _drop_if_empty(self, key: str) -> None:
        if isinstance(section := editing.read_tree(self.text).get(key), Mapping) and not section.values:
            self.text = editing.drop(self.text, (key,))


def _keys(node: Node, place: Place) -> Iterator[tuple[Place, Scalar]]:
    for key, value in node.pairs() if isinstance(node, Mapping) else ():
        yield place, key
        yield from _keys(value, (*place, key.text))


def _goes_without_saying(key: str, title: str) -> bool:
    """An id gives a name its first capital, and no other."""
    return proper_name(key) == title[:1].upper() + title[1:]
