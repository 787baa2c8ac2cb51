"""Entries as a `catalog:` file: their ids, their YAML, and a check that the ruleset takes them."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from rulewright.analysis.lint.checks import failed_checks
from rulewright.analysis.lint.warnings import doubts
from rulewright.encounters.encounter import Changes, check_encounter
from rulewright.importers.entries import Entry, Remark
from rulewright.language.names import id_fault, is_word
from rulewright.rules.formats import NEWEST
from rulewright.rules.model import Recipe, Ruleset
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError, Source
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Node, as_mapping
from rulewright.source.reader import read_text
from rulewright.source.writing import document, inline

_LONGEST_ID = 60
#: Taking out one refused field may bring another to light.
_MOST_CHECKS = 6


def id_of(name: str) -> str:
    """ "Will-o'-Wisp" is `will_o_wisp`."""
    letters = unicodedata.normalize("NFC", re.sub("['’]", "", name).lower())
    words = "".join(each if is_word(f"a{each}") else " " for each in letters).replace("_", " ").split()
    return "_".join(words)[:_LONGEST_ID].rstrip("_")


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [part for key, part in value.items() if key not in ("name", "text")]
    if isinstance(value, list):
        for part in value:
            yield from _words(part)
    else:
        yield str(value)


def _kind_of(entry: Entry, rules: Ruleset) -> str:
    parent = rules.catalog.get(str(entry.fields.get("from")))
    return parent.kind.name if parent else str(entry.fields.get("kind"))


def gives(recipe: Recipe, key: str) -> bool:
    """Whether a catalog entry, or one that it is made from, has this key written."""
    return any(each.node and key in each.node.values for each in recipe.lineage)


def _may_replace(shipped: Recipe, kind: str, needed: Container[str]) -> bool:
    """A monster replaces a monster, but not a class or a spell, nor what the file builds on."""
    return shipped.kind.name == kind and not gives(shipped, "hero") and shipped.name not in needed


def with_ids(entries: list[Entry], rules: Ruleset) -> dict[str, Entry]:
    """Gives each an id of its own, and a note where that is not simply its name."""
    found: dict[str, Entry] = {}
    needed = {word for entry in entries for word in _words(entry.fields)}
    for entry in entries:
        kind = _kind_of(entry, rules)
        wished = id_of(entry.name)
        stem = wished if wished and not id_fault(wished) else f"{kind}_{wished or entry.line}"
        if stem in rules.catalog and not _may_replace(rules.catalog[stem], kind, needed):
            stem += "_npc" if kind == rules.combatant.name else f"_{kind}"
        chosen = next(each for n in count(1) if (each := stem + f"_{n}" * (n > 1)) not in found)
        if chosen != wished:
            reason = (
                "another entry has the name" if wished and not id_fault(wished) else "the name makes no id"
            )
            entry.notes.append(Remark(entry.line, f"its id is `{chosen}`, since {reason}"))
        if chosen in rules.catalog:
            entry.fields["replaces"] = True
        found[chosen] = entry
    return found


def _written(entry: Entry, rules: Ruleset) -> dict[str, Any]:
    """What was not read goes where the ruleset shows it with each fight, or else into the entry's text."""
    first = {key: entry.fields[key] for key in ("from", "kind", "replaces") if key in entry.fields}
    fields = first | ({"name": entry.name} if entry.name else {}) | entry.fields
    kind = rules.kinds.get(_kind_of(entry, rules))
    unread = [each.message for each in sorted(entry.unread, key=lambda each: each.line)]
    if unread and kind and "left_out" in kind.fields:
        fields["left_out"] = [*fields.get("left_out", []), *unread]
    elif unread:
        fields["text"] = f"{fields.get('text', '')} Not read: {'; '.join(unread)}".lstrip()
    # The emitter keeps the brackets of what was read in them.
    return {
        key: _parsed(inline(value)) if isinstance(value, dict) else value for key, value in fields.items()
    }


def _parsed(text: str) -> Node:
    return read_text(Source("", text), Findings())


def text_of(entries: dict[str, Entry], rules: Ruleset, head: dict[str, Any], comments: list[str]) -> str:
    """The file, with a blank line between entries."""
    sections = head | {"catalog": {name: _written(entry, rules) for name, entry in entries.items()}}
    lines = [f"# {''.join(filter(str.isprintable, each))}" for each in comments]
    return re.sub(r"(?<!catalog:)\n(?=  \S)", "\n\n", document(sections, {(next(iter(sections)),): lines}))


def _findings(text: str) -> Iterator[tuple[str, str, Diagnostic]]:
    """What `lint` would say of the file, each with the id and the key at which it is, if it is at any."""
    path = real_path(Path("imported catalog.yaml"))
    files = Files(Findings(), {path: text})
    files.skims = True
    with files.findings.caught():
        context = check_encounter(files, str(path), Changes(on_demand=True, played=False)).context
        if not files.findings.failed:
            checked = failed_checks(context.ruleset, None, lambda span: span.source.path == path)
            files.findings.add(*doubts(context, []), *checked)
    tree = _parsed(text)
    catalog = as_mapping(tree, tree.span).section("catalog")
    places = [
        (written.span.start, name, key)
        for name in catalog.values
        for key, written in ({"": catalog.keys[name]} | catalog.section(name).keys).items()
    ]
    for found in files.findings:
        before = bisect_right(places, found.span.start, key=lambda place: place[0])
        _, name, key = places[before - 1] if before and found.span.source.path == path else (0, "", "")
        yield name, key, found


def set_aside_what_is_refused(entries: dict[str, Entry], rules: Ruleset, ruleset: str) -> None:
    """Moves each field that the ruleset refuses to the entry's unread text, and notes what it only doubts."""
    for _ in range(_MOST_CHECKS):
        found = list(_findings(text_of(entries, rules, {"format": NEWEST, "ruleset": ruleset}, [])))
        errors = [(name, key, each) for name, key, each in found if each.severity == "error"]
        if not errors:
            for name, _key, doubt in found:
                if name and doubt.severity == "warning":
                    entries[name].notes.append(Remark(entries[name].line, f"kept, though {doubt.message}"))
            return
        refused = {
            (name, key): error.message
            for name, key, error in errors
            if name and key in entries[name].fields and key not in ("kind", "from", "replaces")
        }
        if not refused:
            break
        for (name, key), reason in refused.items():
            entry = entries[name]
            entry.unread.append(Remark(entry.line, f"{key}: {inline(entry.fields.pop(key))} ({reason})"))
    raise RulesError(*(error for _, _, error in errors))
