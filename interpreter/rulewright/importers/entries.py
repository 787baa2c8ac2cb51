"""What every reader makes of its input: entries, each with the remarks that its owner should see."""

from dataclasses import dataclass, field
from typing import Any

from rulewright.rules.model import Recipe
from rulewright.source.diagnostics import RulesError, Source, Span, fault


@dataclass(frozen=True)
class Remark:
    """Something that was not read, or was read in one of several possible ways."""

    line: int
    message: str


@dataclass
class Entry:
    """A catalog entry as plain data. Its id comes later, from its name."""

    name: str
    line: int
    fields: dict[str, Any] = field(default_factory=dict)
    #: What could not be read, in the source's own words. It is kept on the entry, and listed.
    unread: list[Remark] = field(default_factory=list)
    #: Choices that the reader made. They are only listed.
    notes: list[Remark] = field(default_factory=list)


def title_of(entry: Recipe) -> str:
    """The `name` of an entry of the ruleset, whose fields need not have been checked."""
    return entry.node.text("name") if entry.node else ""


def unusable(name: str, message: str, hint: str) -> RulesError:
    return fault(Span(Source(name, "")), "unreadable-file", message, hint)
