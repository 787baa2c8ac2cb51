"""An encounter as one file for another folder, with what it includes and the command line's changes."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulewright.encounters.cast import Cast, Part
from rulewright.encounters.encounter import Changes, Encounter
from rulewright.encounters.lasting import included_rules
from rulewright.language.formatting import proper_name
from rulewright.rules.merge import merge
from rulewright.rules.resolution import Layer, beside
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings
from rulewright.source.files import real_path
from rulewright.source.nodes import Items, Mapping, Node, Scalar, as_list, loose_scalar, words
from rulewright.source.writing import path_from

_ORDER = ("$schema", "format", "name", "text", "ruleset", "house_rules", "options", "seed", "rounds")
_INHERITED = re.compile(r"\binherited\b")
#: A path that climbs out of more folders than this is written in full.
_MOST_CLIMBED = 3


def flattened(encounter: Encounter, changes: Changes, seed: int, folder: Path) -> dict[str, Any]:
    """Included files are copied in, so that changing the party's file later cannot spoil a saved game."""
    tree, layers = encounter.tree, encounter.context.stack.layers
    cast = Cast(tree, changes.settings, Findings())
    options: dict[str, Node] = {}
    for key, value in cast.options:
        options[key.text] = merge(options.get(key.text), value, "data")
    asked = [*as_list(tree.get("house_rules")), *(loose_scalar("", each) for each in changes.house_rules)]
    kept = {layer: node for node in asked if (layer := _layer_named(node, layers))}
    changed = {
        "format": encounter.format,
        "name": encounter.name,
        "ruleset": _reference(tree.values["ruleset"], layers, folder),
        "house_rules": [_reference(node, layers, folder) for node in kept.values()],
        "options": options,
        "seed": str(seed),
        "encounter": cast.encounter.written.values,
        "sides": {side.key.text: _side(side, encounter) for side in cast.sides},
    }
    if file := tree.section("map").get("file"):
        changed["map"] = tree.section("map").values | {
            "file": _path_from(folder, real_path(beside(words(file)[0])))
        }
    sections = {**tree.values, **changed, "include": None, "script": None, "play": None}
    return {key: _resolved(part) for key in (*_ORDER, *sections) if (part := sections.get(key))}


def party_rules(encounter: Encounter, folder: Path) -> list[Any]:
    layers = encounter.context.stack.layers
    return [_resolved(_reference(node, layers, folder)) for node in included_rules(encounter.tree)]


def definitions(part: Part, encounter: Encounter) -> dict[str, dict[str, Any]]:
    """What is written for each one of a member, who may be several."""
    names = {member.id: member.name for member in encounter.scene.members}
    found: dict[str, dict[str, Any]] = {}
    for name in part.ids:
        found[name] = dict(part.singled_out.get(name, part.written).values)
        if found[name].pop("count", None) and (names[name] != proper_name(name) or "from" in found[name]):
            found[name]["name"] = names[name]
    return found


def _side(side: Part, encounter: Encounter) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for part in side.members:
        members |= definitions(part, encounter) if part.singled_out else {part.key.text: part.written}
    return {**side.written.values, "members": members}


def _resolved(value: Any, key: str = "") -> Any:
    """`inherited` is written out, where it stood for something in an included file."""
    if isinstance(value, Scalar) and value.replaces and value.style != "'" and key not in ("name", "text"):
        older = _resolved(value.replaces)
        if isinstance(older, Scalar):
            return replace(value, text=_INHERITED.sub(lambda _: f"({older.text})", value.text))
    if isinstance(value, Mapping):
        return replace(value, values=_resolved(value.values))
    if isinstance(value, Items):
        return replace(value, items=[_resolved(item) for item in value.items])
    return {key: _resolved(part, key) for key, part in value.items()} if isinstance(value, dict) else value


def _layer_named(node: Node, layers: list[Layer]) -> Layer | None:
    """None for a house rule that was left out."""
    if not isinstance(node, Scalar):
        return next((layer for layer in layers if layer.parts[-1] is node), None)
    path = real_path(beside(node))
    for layer in layers:
        if layer.path and (name := shipped.name_of(layer.path)) and node.text in (name, name.split("/")[-1]):
            return layer
    paths = (path, path / "ruleset.yaml", path / "ruleset.yml")
    return next((layer for layer in layers if any(map(layer.is_at, paths))), None)


def _path_from(folder: Path, path: Path) -> str:
    relative = path_from(folder, path)
    return (relative if relative.parts.count("..") <= _MOST_CLIMBED else path).as_posix()


def _reference(node: Node, layers: list[Layer], folder: Path) -> Any:
    if isinstance(node, Mapping):
        paths = {
            "extends": [_reference(name, layers, folder) for name in words(node.get("extends"))],
            "include": [_path_from(folder, real_path(beside(name))) for name in words(node.get("include"))],
        }
        return {key: paths.get(key, value) for key, value in node.values.items()}
    layer = _layer_named(node, layers)
    return shipped.name_of(layer.path) or _path_from(folder, layer.path) if layer and layer.path else node
