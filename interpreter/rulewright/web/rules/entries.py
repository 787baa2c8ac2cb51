"""A game's own entries, to look through; and the files and triggers that start from them."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from rulewright.lsp.symbols import of_entry
from rulewright.reports.entries import entry_lines
from rulewright.rules.checker.scope import Context
from rulewright.rules.formats import NEWEST
from rulewright.rules.model import STAGES, Entry, Event, Trigger
from rulewright.source import editing
from rulewright.source.diagnostics import RulesError
from rulewright.source.nodes import loose_scalar, words
from rulewright.source.writing import document
from rulewright.starters import cookbook
from rulewright.starters.examples import Base
from rulewright.starters.naming import title
from rulewright.web import folder
from rulewright.web.background import WorkError
from rulewright.web.rules.editing import workspace_of

#: `show` ends lines with where they are from. Here a link says that.
_PLACE = re.compile(r" +# [^#]+:\d+$")


class Row(NamedTuple):
    #: As `show` takes it.
    key: str
    name: str
    sort: str
    text: str
    is_event: bool


class Shown(NamedTuple):
    yaml: str
    #: An event's fields, each with its type and its text; and the triggers that hear it.
    fields: list[tuple[str, str, str]]
    heard: list[str]
    file: str
    line: int


def _rules(path: Path, text: str) -> Context:
    """As far as they can be checked: a half-written rule is just when one looks things up."""
    document = workspace_of(path, text).document(path)
    if document.context is None:
        raise RulesError(*document.findings)
    return document.context


def _listeners(context: Context) -> dict[str, dict[str, list[str]]]:
    """Each event's triggers, by stage. They are read as written, since an editor's check skims them."""
    heard: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for rule in context.ruleset.rules:
        for stage in STAGES if isinstance(rule, Trigger) else ():
            for event in words(rule.node and rule.node.get(stage)):
                heard[event.text][stage].append(rule.path)
    return heard


def _entries(context: Context) -> dict[str, tuple[str, Entry]]:
    ruleset, heard = context.ruleset, _listeners(context)
    sorts = {"event": "event", "action": "action", "phase": "phase", "roll": "roll"}
    events = sorted(
        ruleset.events.values(),
        key=lambda each: ([*sorts, each.sort].index(each.sort), -sum(map(len, heard[each.name].values()))),
    )
    found: dict[str, tuple[str, Entry]] = {
        each.name: (sorts.get(each.sort, "event"), each) for each in events
    }
    found |= {
        f"{rule.sort}s.{rule.name}": (rule.sort, rule)
        for rule in ruleset.rules
        if not rule.holders and rule.sort != "action"
    }
    for kind in ruleset.kinds.values():
        own = [each for each in kind.fields.values() if each.owner is kind and each.span != kind.span]
        found |= {f"kinds.{kind.name}.{each.name}": (f"{kind.name} field", each) for each in own}
    for section in ("conditions", "options", "formulas", "tables", "tactics"):
        found |= {
            f"{section}.{name}": (section[:-1], each) for name, each in getattr(ruleset, section).items()
        }
    return found | {f"catalog.{name}": (str(each.kind), each) for name, each in ruleset.catalog.items()}


def rows(path: Path, text: str) -> list[Row]:
    return [
        Row(key, entry.name, sort, of_entry(entry).text, isinstance(entry, Event))
        for key, (sort, entry) in _entries(_rules(path, text)).items()
    ]


def shown(path: Path, text: str, key: str) -> Shown:
    context = _rules(path, text)
    if not (found := _entries(context).get(key)):
        raise WorkError(f"The rules no longer have `{key}`.")
    entry, lines = found[1], []
    with suppress(RulesError):  # What is built in, or made by a shorthand, is written nowhere.
        lines = [click.unstyle(line) for line in entry_lines(context, loose_scalar("the workbench", key))]
    yaml = "\n".join(_PLACE.sub("", line) for line in lines if not line.startswith("#"))
    fields, heard = [], []
    if isinstance(entry, Event):
        fields = [(name, str(each.type), each.text) for name, each in entry.fields.items()]
        heard = [f"{stage}: {', '.join(rules)}" for stage, rules in _listeners(context)[entry.name].items()]
    home = entry.span.source.path
    return Shown(yaml, fields, heard, folder.name_of(home) if home else "", entry.span.line)


def with_trigger(path: Path, text: str, event: str, stage: str) -> tuple[str, int]:
    """The text with a new trigger in it, and the line of that."""
    context = _rules(path, text)
    name = Base(context, []).free_id(f"{stage} {event}")
    trigger = cookbook.trigger(context.ruleset.events[event], stage)
    text = editing.put(text, ("triggers", name), trigger)
    return text, editing.read_tree(text).section("triggers").keys[name].span.line


def blank(path: Path, game: str) -> str:
    """A house rule that does nothing yet."""
    return document({"format": NEWEST, "name": title(path), "extends": game}, {})
