"""YAML as it was written. Nodes compare by identity, and none is changed once it is built."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from rulewright.source.diagnostics import Source, Span
from rulewright.source.draft import INVISIBLE

#: The keys whose values are words for people. In all but `text`, a rule may put expressions between braces.
PROSE_KEYS = ("say", "text", "name", "title", "reason")
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(eq=False, slots=True)
class Node:
    span: Span
    #: What an earlier layer had in this place, which `inherited` stands for.
    replaces: "Node | None" = field(default=None, kw_only=True)
    #: A field's `default` that a `value` took the place of: data, where the rest are expressions.
    was_default: bool = field(default=False, kw_only=True)


@dataclass(eq=False, slots=True)
class Scalar(Node):
    text: str
    #: As YAML has it: empty for a plain scalar, else one of ' " | >
    style: str = ""

    @property
    def blank(self) -> bool:
        return not self.style and self.text in ("", "~", "null")

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file."""
        source, first, last = self.span
        spare = last - first - len(self.text)
        if not spare:
            return Span(source, first + start, first + end)
        if spare == 2 and self.style in ("'", '"'):
            return Span(source, first + 1 + start, first + 1 + end)
        places = _places(self)
        if not places:
            return self.span
        after = places[max(min(end, len(places)) - 1, 0)][1]
        begin = places[start][0] if start < len(places) else after
        return Span(source, begin, max(begin, after) if end > start else begin)


_WRITTEN = {'"': r"\\(?:x..|u.{4}|U.{8}|.)|.", "'": "''|."}


@lru_cache(maxsize=1024)
def _places(scalar: Scalar) -> list[tuple[int, int]]:
    """Where each character of a scalar was written, past quotes, escapes and folded lines."""
    source, at, last = scalar.span
    if scalar.style:
        at = at + 1 if scalar.style in _WRITTEN else source.text.find("\n", at) + 1
    if scalar.style in ("", ">") and (folded := _folded(scalar.text, source.text[at:last], at)):
        return folded
    written = re.compile(_WRITTEN.get(scalar.style, "."), re.DOTALL).finditer(source.text, at, last)
    dropped = {at for found in INVISIBLE.finditer(source.text, at, last) for at in range(*found.span())}
    units = (unit for unit in written if unit[0] != "\\\n" and unit.start() not in dropped)
    unit = next(units, None)
    places = []
    for char in scalar.text:
        # Only blanks are ever dropped or made up, so everything else pairs off in order.
        while unit and unit[0] in " \t\n" and char not in " \t\n":
            unit = next(units, None)
        if unit and (char not in " \t\n" or unit[0] in " \t\n" or unit[0] in ("\\n", "\\t", "\\ ")):
            places.append(unit.span())
            at = unit.end()
            unit = next(units, None)
        else:
            places.append((at, at))
    return places


def _folded(text: str, written: str, at: int) -> list[tuple[int, int]] | None:
    """The same and sooner for most long expressions, which are only lines joined by spaces."""
    lines = list(re.finditer(r"[^ \n].*", written))
    if " ".join(line[0] for line in lines) != text:
        return None
    places: list[tuple[int, int]] = []
    for line in lines:
        places += pairwise(range(at + line.start(), at + line.end() + 2))
    return places[:-1]


@dataclass(eq=False, slots=True)
class Items(Node):
    items: list[Node]


@dataclass(eq=False, slots=True)
class Mapping(Node):
    values: dict[str, Node]
    keys: dict[str, Scalar]
    #: A key was dropped after a reported fault, so nobody should complain of one missing.
    damaged: bool = False

    def get(self, key: str) -> Node | None:
        """The value under a key, unless it was left blank."""
        node = self.values.get(key)
        return None if isinstance(node, Scalar) and node.blank else node

    def text(self, key: str) -> str:
        node = self.get(key)
        return node.text if isinstance(node, Scalar) else ""

    def pairs(self) -> list[tuple[Scalar, Node]]:
        return [(self.keys[key], value) for key, value in self.values.items()]

    def section(self, key: str) -> "Mapping":
        return as_mapping(self.values.get(key), self.span)


@dataclass(eq=False, slots=True)
class Broken(Node):
    """Stands where a fault has been reported, so that it is reported only once."""


def as_mapping(node: Node | None, span: Span) -> Mapping:
    if isinstance(node, Mapping):
        return node
    return Mapping(node.span if node else span, {}, {}, damaged=isinstance(node, Broken))


def renamed(node: Mapping, old: str, new: str, value: Node) -> Mapping:
    """A copy in which the key `old` is called `new`, and holds `value`."""
    copy = Mapping(node.span, {}, {}, node.damaged)
    for key, kept in node.pairs():
        name = new if key.text == old else key.text
        copy.keys.setdefault(name, Scalar(key.span, name) if key.text == old else key)
        copy.values[name] = value if name == new else kept
    return copy


def as_list(node: Node | None) -> list[Node]:
    """One or several: wherever a list goes, a lone item does too."""
    if node is None or (isinstance(node, Scalar) and node.blank):
        return []
    return node.items if isinstance(node, Items) else [node]


def words(node: Node | None) -> list[Scalar]:
    return [item for item in as_list(node) if isinstance(item, Scalar)]


def ids_in(node: Node) -> frozenset[str]:
    """Every id that may be declared in a node: its keys, and the names that its effects give."""
    found = re.findall(
        r"\b(?:roll|choose|as|for):\s*(\w+)|(\w+)[\"']? *:",
        node.span.source.text[node.span.start : node.span.end],
    )
    return frozenset(named or key for named, key in found)


def loose_scalar(name: str, text: str) -> Scalar:
    """Text from outside any file, such as a command line."""
    return Scalar(Span(Source(name, text), 0, len(text)), text)
