"""A ruleset and its house rules, merged into one tree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from rulewright.rules.clashes import Keys, check_files, check_new_ids, check_unrelated
from rulewright.rules.desugar import written_out
from rulewright.rules.formats import NEWEST, format_of
from rulewright.rules.merge import HELD, merge
from rulewright.rules.on_demand import OnDemand
from rulewright.rules.resolution import Finder, Layer
from rulewright.rules.shadowing import Shadowed, from_ours, set_aside, shadowed
from rulewright.rules.terrain_layer import terrain_layer
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings, Source, Span, did_you_mean, suggest
from rulewright.source.files import Files
from rulewright.source.nodes import Mapping, Node, Scalar, as_mapping, loose_scalar

__all__ = ["Layer", "Stack", "stack_layers"]

_ABOUT_THE_FILE = ("$schema", "format", "name", "text", "extends", "include", "remove", "ruleset")


@dataclass
class Stack:
    #: Every section, merged.
    tree: Mapping
    name: str
    text: str
    layers: list[Layer]
    #: The order of writing of the keys of all entries and held rules, earlier layers first.
    rank: dict[Scalar, int] = field(default_factory=dict)
    #: The dotted paths that were removed and not written again, and where.
    removed: dict[str, Span] = field(default_factory=dict)
    #: False if some layer or file could not be read, so that what seems missing may not be.
    complete: bool = True
    #: The encounter's format; the newest, where there is no encounter.
    format: int = NEWEST
    #: The declarations of ours whose names a user has taken.
    shadowed: list[Shadowed] = field(default_factory=list)
    #: If some entries may have been left unread, since nothing names them.
    on_demand: OnDemand | None = None
    #: The kinds of a map, if they lie under the `layers`.
    terrain: Layer | None = None
    files: Files = field(default_factory=lambda: Files(Findings()))

    def format_at(self, span: Span) -> int:
        """The format of the file in which something is written. A part may leave it to its whole."""
        if not (path := span.source.path):
            return self.format
        wholes = (format_of(layer.parts[-1], self.format) for layer in self.layers if path in layer.files)
        return format_of(self.files.fresh().read(path), next(wholes, self.format))

    def came_later(self, name: str) -> bool:
        """Whether a game that is played as first released has gained an entry of this id since."""
        games = {shipped.home_of(layer.path) for layer in self.layers if shipped.is_frozen(layer.path)}
        entry = re.compile(rf"^  {re.escape(name)}:", re.MULTILINE)
        today = (path for game in filter(None, games) for path in shipped.rule_files(game))
        return any(entry.search(self.files.text(path)) for path in today) and not any(
            entry.search(part.span.source.text) for layer in self.layers for part in layer.parts
        )

    def is_ours(self, span: Span) -> bool:
        """Whether something is written in shipped rules, and so not by a user or in an encounter."""
        return span.source.path in self._our_files

    @cached_property
    def _our_files(self) -> set[Path]:
        paths = (path for layer in (*self.layers, self.terrain) if layer for path in layer.files)
        return set(filter(shipped.is_shipped, paths))

    @property
    def house_rules(self) -> list[str]:
        """The names of the layers that are laid over the ruleset."""
        return [layer.name for layer in self.layers if layer.house_rule]


def stack_layers(
    files: Files,
    ruleset: Scalar,
    house_rules: Sequence[Node] = (),
    without: Sequence[Scalar] = (),
    last: Mapping | None = None,
    partial: bool = False,
    format: int = NEWEST,
    on_demand: OnDemand | None = None,
    mapped: bool = False,
) -> Stack:
    """Layers in place, and `last`, have had their shape checked. Raises only where nothing can be checked."""
    finder = Finder(files, format, on_demand.outline if on_demand else None)
    finder.complete = not partial
    named = finder.ruleset(ruleset)
    finder.house_rules(house_rules, without)
    layers = finder.layers
    if on_demand:
        on_demand.fill_in(layers)
    if last is not None:
        layers.append(Layer("the encounter", "", None, last, [last], set(layers)))
    empty = Mapping(named.tree.span, {}, {}, damaged=not finder.complete)
    stack = Stack(empty, named.name, named.text, layers, complete=finder.complete, format=finder.format)
    stack.files, stack.on_demand = files, on_demand if on_demand and on_demand.used else None
    if terrain := terrain_layer(layers, files, mapped):
        stack.terrain = terrain
        _add(stack, terrain, files.findings)
    removed: dict[Layer, set[Keys]] = {}
    absent: list[tuple[Layer, Scalar]] = []
    for layer in layers:
        removed[layer] = set()
        for name in layer.listed("remove"):
            path, rest = _follow(stack.tree, name.text)
            if rest is None:
                stack.tree = _without(stack.tree, path)
                removed[layer].add(path)
                stack.removed[".".join(path)] = name.span
            else:
                absent.append((layer, name))
        _add(stack, layer, files.findings)
    check_unrelated(layers, removed, files.findings)
    for layer, name in absent if stack.complete else ():
        _check_absent(name, [other.tree for other in layers if other is not layer] or [empty], files.findings)
    stack.removed = {
        path: at for path, at in stack.removed.items() if _follow(stack.tree, path)[1] is not None
    }
    return stack


def _add(stack: Stack, layer: Layer, findings: Findings) -> None:
    parts = [_dropping(part, _ABOUT_THE_FILE) for part in layer.parts]
    parts = [_make_way(stack, part) for part in parts]
    inherited = stack.tree
    layer.tree = Mapping(layer.tree.span, {}, {})
    for written in parts:
        part = written_out(written, stack.tree, findings)
        check_files(layer.tree, part, findings)
        _rank(part, stack.rank)
        layer.tree = as_mapping(merge(layer.tree, part, "ruleset"), part.span)
        stack.tree = as_mapping(merge(stack.tree, part, "ruleset"), part.span)
    check_new_ids(inherited, layer.tree, findings)


def _make_way(stack: Stack, part: Mapping) -> Mapping:
    """Set aside what a user's file takes the name of."""
    if shipped.is_shipped(part.span.source.path):
        return part
    longhand, format = written_out(part, stack.tree, Findings()), stack.format_at(part.span)
    games = tuple(layer.path for layer in stack.layers if layer.path and shipped.home_of(layer.path))
    for found in shadowed(stack.tree, longhand, format, lambda: _released(games)):
        stack.shadowed.append(found)
        stack.tree = set_aside(stack.tree, found.path, stack.rank)
        for layer in stack.layers:
            layer.tree = set_aside(layer.tree, found.path, stack.rank)
        part = from_ours(part, found.path)
    return part


@cache
def _released(paths: tuple[Path, ...]) -> Mapping:
    """These shipped layers as format 1 has them, less those that came later."""
    names = [loose_scalar("", str(path)) for path in paths if shipped.was_released(path)]
    if not names:
        return as_mapping(None, Span(Source("", "")))
    return stack_layers(Files(Findings()), names[0], names[1:], format=1).tree


def _rank(part: Mapping, rank: dict[Scalar, int]) -> None:
    for section in part.values:
        for key, entry in part.section(section).pairs():
            rank.setdefault(key, len(rank))
            if section in ("conditions", "catalog") and isinstance(entry, Mapping):
                for held in filter(HELD.__contains__, entry.values):
                    for rule in entry.section(held).keys.values():
                        rank.setdefault(rule, len(rank))


def _dropping(node: Mapping, names: Sequence[str]) -> Mapping:
    keys = {name: key for name, key in node.keys.items() if name not in names}
    return replace(node, keys=keys, values={name: node.values[name] for name in keys})


def _without(node: Mapping, path: Keys) -> Mapping:
    if len(path) == 1:
        return _dropping(node, path)
    return replace(node, values=node.values | {path[0]: _without(node.section(path[0]), path[1:])})


def _follow(tree: Mapping, dotted: str) -> tuple[Keys, str | None]:
    """The keys that a dotted path leads through, and what is left of it. A key may have dots of its own."""
    path: Keys = ()
    rest = f"kinds.{dotted}" if dotted.partition(".")[0] == "combatant" else dotted
    while rest not in tree.values:
        key = max((key for key in tree.values if rest.startswith(f"{key}.")), key=len, default=None)
        if key is None:
            return path, rest
        path, rest, tree = (*path, key), rest[len(key) + 1 :], tree.section(key)
    return (*path, rest), None


def _check_absent(name: Scalar, trees: list[Mapping], findings: Findings) -> None:
    ends = [(tree, *_follow(tree, name.text)) for tree in trees]
    if any(rest is None for _, _, rest in ends):
        return
    _, path, rest = max(ends, key=lambda end: len(end[1]))
    known: dict[str, Node] = {}
    for tree in trees:
        for key in path:
            tree = tree.section(key)
        if tree.damaged:
            return
        known |= tree.values
    word = (rest or "").partition(".")[0]
    last = name.text.rpartition(".")[2]
    elsewhere = [section for tree in trees for section in tree.values if last in tree.section(section).values]
    if elsewhere and len(path) < 2:
        hint: str = did_you_mean(f"{elsewhere[0]}.{last}")
    elif known:
        hint = suggest(word, known)
    else:
        hint = "only a key of an earlier layer can be removed; to shorten a list, write the list again"
    start = max(len(name.text) - len(rest or ""), 0)
    message = f"no layer has `{name.text}`, so it cannot be removed"
    findings.error(name.locate(start, start + len(word)), "unknown-removal", message, hint)
