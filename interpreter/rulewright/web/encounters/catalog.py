"""All that an encounter's rules offer to pick from. It needs the whole catalog, so it is read only once."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.analysis.catalog import Found, Query, title
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.revision import Revision
from rulewright.language.formatting import plain_words, proper_name
from rulewright.rules.model import BUILT_IN_TACTICS, Recipe
from rulewright.rules.types import DICE, NUMBERS, OneOf
from rulewright.source import shipped
from rulewright.web.encounters.inputs import heading, in_words

#: A field gets a column if this share of the entries state it.
_COMMON = 0.3


class Figure(NamedTuple):
    id: str
    name: str
    about: str
    #: What else a search finds it by.
    words: str
    values: list[Any]


@dataclass
class Catalog:
    #: Each column's heading, and whether it holds numbers.
    columns: list[tuple[str, bool]]
    figures: list[Figure]
    #: Names by id, under `tactic`, `condition` and `kind NAME`.
    choices: dict[str, dict[str, str]]


def catalog_of(path: str, text: str) -> Catalog:
    files = Revision(path, text).files()
    files.skims = True
    context = load_encounter(path, Changes(scripted=False), files).context
    rules = context.ruleset
    for entry in rules.catalog.values():
        context.force(entry)
    entries = [each for each in rules.catalog.values() if each.kind is rules.combatant]
    short = [
        each
        for each in rules.combatant.stored
        if each.type in (*NUMBERS, DICE) or isinstance(each.type, OneOf)
    ]
    columns = [
        each for each in short if sum(_states(entry, each.name) for entry in entries) > _COMMON * len(entries)
    ]
    found = list(Query([]).search(context, defaultdict(list, {rules.combatant: columns})))
    # The user's own come first, and last those that others start from, which may be only half a figure.
    bases = {base for entry in entries for base in entry.lineage[1:]}
    found.sort(key=lambda each: (shipped.is_shipped(each.entry.span.source.path), each.entry in bases))
    choices = {
        "tactic": {each: plain_words(each) for each in (*rules.tactics, *BUILT_IN_TACTICS)},
        "condition": {each: plain_words(each) for each in sorted(rules.conditions)},
    }
    for name, entry in sorted(rules.catalog.items()):
        choices.setdefault(f"kind {entry.kind.name}", {})[name] = title(entry)
    return Catalog(
        [(heading(each.name), each.type in NUMBERS) for each in columns],
        [_figure(each) for each in found if each.entry.kind is rules.combatant],
        choices,
    )


def _states(entry: Recipe, key: str) -> bool:
    return any(each.node and key in each.node.values for each in entry.lineage)


def _figure(found: Found) -> Figure:
    entry = found.entry
    true = (key for key, term in entry.values.items() if getattr(term, "value", None) is True)
    words = plain_words(" ".join([*(each.name for each in entry.lineage), *true]))
    values = [
        each if isinstance(each, int | float | None) else in_words(each) for each in found.values.values()
    ]
    return Figure(entry.name, entry.title or proper_name(entry.name), entry.text, words, values)
