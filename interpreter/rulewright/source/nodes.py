"""YAML as it was written. Nodes compare by identity, and none is changed once it is built."""

from dataclasses import dataclass, field

from rulewright.source.diagnostics import Source, Span


@dataclass(eq=False, slots=True)
class Node:
    span: Span
    #: What an earlier layer had in this place, which `inherited` stands for.
    replaces: "Node | None" = field(default=None, kw_only=True)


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
        if self.span.end - self.span.start == len(self.text):
            return Span(self.span.source, self.span.start + start, self.span.start + end)
        return self.span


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


def as_list(node: Node | None) -> list[Node]:
    """One or several: wherever a list goes, a lone item does too."""
    if node is None or (isinstance(node, Scalar) and node.blank):
        return []
    return node.items if isinstance(node, Items) else [node]


def words(node: Node | None) -> list[Scalar]:
    return [item for item in as_list(node) if isinstance(item, Scalar)]


def loose_scalar(name: str, text: str) -> Scalar:
    """Text from outside any file, such as a command line."""
    return Scalar(Span(Source(name, text), 0, len(text)), text)
