"""The house rules that an encounter has, and the others that would fit it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rulewright.encounters.encounter import Encounter
from rulewright.language.formatting import proper_name
from rulewright.rules.resolution import beside
from rulewright.source import shipped
from rulewright.source.files import real_path
from rulewright.source.nodes import Mapping, Scalar, as_list
from rulewright.source.writing import path_from
from rulewright.web import folder


class HouseRule(NamedTuple):
    #: As the encounter names it, and as a command does. One that is written in place has neither.
    written: str
    name: str
    title: str
    text: str
    on: bool = False
    #: It is written in place, or comes with an included file.
    fixed: bool = False


def titled(name: str) -> str:
    """For what is named as its file is."""
    return name if " " in name else proper_name(name.replace("-", " "))


def house_rules_of(encounter: Encounter, files: Sequence[folder.Entry]) -> Iterator[HouseRule]:
    home = encounter.tree.span.source.path or Path()
    known = dict(_fitting(encounter, files, Path() if shipped.is_shipped(home) else home.parent))
    for node in as_list(encounter.tree.get("house_rules")):
        if isinstance(node, Mapping):
            yield HouseRule("", "", node.text("name") or "Written in place", node.text("text"), True, True)
        elif isinstance(node, Scalar):
            called = (path for path, each in known.items() if node.text in (each.name, Path(each.name).name))
            path = real_path(beside(node)) if beside(node).is_file() else next(called, Path(node.text))
            rule = known.get(path) or HouseRule("", node.text, node.text, "")
            known[path] = rule._replace(written=node.text, on=True, fixed=node.span.source.path != home)
    yield from known.values()


def _fitting(
    encounter: Encounter, files: Sequence[folder.Entry], home: Path
) -> Iterator[tuple[Path, HouseRule]]:
    """Those that extend one of its layers, or do not say what they extend."""
    layers = {each.path for each in encounter.context.stack.layers}
    games = set(map(shipped.home_of, layers))
    for entry in files:
        if entry.sort == "house rule":
            path = folder.path_of(entry.name) if entry.shipped else real_path(Path(entry.name))
            if (
                not entry.game
                or entry.game.partition("/")[0] in games
                or real_path(path.parent / entry.game) in layers
            ):
                written = entry.name if entry.shipped else path_from(home, path).as_posix()
                yield path, HouseRule(written, entry.name, titled(entry.title), entry.text)
