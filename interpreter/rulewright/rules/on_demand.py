"""Reads of a shipped game's large files only the entries that a fight can reach.

An entry of these sections does nothing until something names it. So a file is cut at its ids without being
parsed, and an entry is parsed once its id turns up in what has been read.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from rulewright.rules.resolution import Layer
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError, Source, Span, Suggestion
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Items, Mapping, Node, Scalar, as_mapping
from rulewright.source.reader import read_text

T = TypeVar("T")

_BY_NAME = ("catalog", "conditions", "events", "formulas", "tables", "tactics")
_NO_IDS = ("include", "text", "name", "say", "reason", "left_out")
_SECTION = re.compile(r"^([^\s#][^:\n]*):", re.MULTILINE)
_ENTRY = re.compile(r"\n  (\w+):")
_INNER = re.compile(r"\n {6}(\w+):\n|\b(?:roll|choose): (\w+)")
_HEADING = re.compile(r"\n(?: {4}|  \w+:\s+\{)(kind|from|name): ([^\n,}]+)")
_ANCHOR = re.compile(r" &([\w-]+)")
#: Stands for the name of every condition, where a question offers them all.
_ANY_CONDITION = "any condition"
#: For how many unknown words entries are sought, before all are read; and how many for each as hints.
_MOST_LOOKED_FOR, _MOST_HINTED = 20, 8
_WORD = re.compile(r"\w+")
#: After any other dot stands a field.
_NAME = re.compile(r"(?:(?<![\w.])|(?<=gain\.)|(?<=lose\.)|(?<=during\.)|(?<=history\.))[a-z_]\w*")


class _Index:
    """One file: what is always read of it, and where each of its other entries stands."""

    def __init__(self, path: Path, text: str) -> None:
        self.source = Source(str(path), text, path)
        self.always = Mapping(Span(self.source, 0, len(text)), {}, {})
        #: By section and id.
        self.places: dict[tuple[str, str], tuple[int, int]] = {}
        self._parsed: dict[tuple[int, int], Mapping] = {}
        for section, start, end in _stretches(_SECTION.finditer(text), len(text)):
            entries = list(_stretches(_ENTRY.finditer(text, start, end), end)) if section in _BY_NAME else []
            self.places |= {(section, name): (first, last) for name, first, last in entries}
            written = self.parse(start, entries[0][1] if entries else end)
            self.always.keys |= written.keys
            self.always.values |= written.values

    @cached_property
    def headings(self) -> dict[tuple[str, str], dict[str, str]]:
        """Each entry's own `kind`, `from` and `name`."""
        return {
            entry: {key: value.strip('"') for key, value in _HEADING.findall(self.source.text, *place)}
            for entry, place in self.places.items()
        }

    @cached_property
    def inner(self) -> dict[str, str]:
        """The entry in which each held rule, roll and question is declared."""
        return {
            held or named: name
            for (_, name), place in self.places.items()
            for held, named in _INNER.findall(self.source.text, *place)
        }

    def parse(self, start: int, end: int) -> Mapping:
        if (start, end) not in self._parsed:
            piece, findings = Source(self.source.name, self.source.text[start:end]), Findings()
            tree = read_text(piece, findings)
            findings.raise_errors()
            for node in _nodes(tree):
                node.span = Span(self.source, node.span.start + start, node.span.end + start)
            self._parsed[start, end] = as_mapping(tree, tree.span)
        return self._parsed[start, end]

    def tree(self, wanted: set[str]) -> Mapping:
        """The file, with only the wanted ones of the entries."""
        sections: dict[str, Mapping] = {}
        for (section, name), place in self.places.items():
            kept = sections.setdefault(section, Mapping(self.always.keys[section].span, {}, {}))
            if name in wanted:
                kept.keys |= self.parse(*place).keys
                kept.values |= self.parse(*place).values
        return replace(self.always, values=self.always.values | sections)


@cache
def _index(path: Path, text: str) -> _Index | None:
    """None if an alias in one part of the file stands for something in another."""
    for anchor in _ANCHOR.finditer(text):
        last = text.rfind(f"*{anchor[1]}")
        between = text[anchor.start() : max(last, 0)]
        section = [found[1] for found in _SECTION.finditer(text, 0, anchor.start())][-1]
        if _SECTION.search(between, 1) or (section in _BY_NAME and _ENTRY.search(between)):
            return None
    return _Index(path, text)


class Subject(str):
    """A word for which every entry that has it is to be read, and not only the one of that id."""


class OnDemand:
    def __init__(self, texts: Sequence[str] = (), encounter: Mapping | None = None) -> None:
        """Besides the rules, an encounter names entries, and so do `texts` from the command line."""
        self._named = set(_names(encounter) if encounter else ()).union(*map(_WORD.findall, texts))
        self._subjects = [each for each in texts if isinstance(each, Subject)]
        self._indexes: dict[Mapping, _Index] = {}
        self._unread: dict[str, list[tuple[_Index, tuple[int, int]]]] = {}

    @property
    def used(self) -> bool:
        return bool(self._indexes)

    def outline(self, files: Files, path: Path) -> Mapping | None:
        """What is always read of a file; or None, if it is to be read whole."""
        real = real_path(path)
        if not shipped.is_collection(real) or files.is_edited(real) or not files.has(real):
            return None
        if not (index := _index(real, files.text(real))):
            return None
        self._indexes[index.always] = index
        return index.always

    def fill_in(self, layers: list[Layer]) -> None:
        """Put into each outline the entries that are named, and all that those name."""
        if not self._indexes:
            return
        waiting = self._unread = {}
        for index in self._indexes.values():
            for (_, name), place in index.places.items():
                waiting.setdefault(name, []).append((index, place))
        entries = (entry for index in self._indexes.values() for entry in index.places)
        conditions = {name for section, name in entries if section == "conditions"}
        named, trees = set[str](), [part for layer in layers for part in layer.parts]
        new = self._named.union(*map(_names, trees), *map(self.unread_with, self._subjects))
        while new:
            # `troll_` is our `troll`, where a user has another.
            new |= {name.removesuffix("_") for name in new} | (conditions if _ANY_CONDITION in new else set())
            named |= new
            trees = [index.parse(*place) for name in new for index, place in waiting.pop(name, ())]
            new = set[str]().union(*map(_names, trees)) - named
        for layer in layers:
            layer.parts = [
                self._indexes[part].tree(named) if part in self._indexes else part for part in layer.parts
            ]

    def would_read(self, text: str) -> bool:
        """Whether a text names an entry that was not read."""
        return not self._unread.keys().isdisjoint(word.removesuffix("_") for word in _WORD.findall(text))

    def unread(self, sort: str) -> dict[str, str]:
        """The ids and names of the `conditions`, or of the catalog entries of a kind, that were not read."""
        written: dict[tuple[str, str], dict[str, str]] = {}
        for index in self._indexes.values():
            written |= index.headings

        def kind_of(name: str) -> str:
            heading = written.get(("catalog", name), {})
            return kind_of(heading["from"]) if "from" in heading else heading.get("kind", "")

        return {
            name: heading.get("name", "")
            for (section, name), heading in written.items()
            if name in self._unread and sort == (kind_of(name) if section == "catalog" else section)
        }

    def unread_with(self, words: str) -> set[str]:
        """The ids of the entries that were not read, and in which these words are written."""
        pattern = re.compile(rf"\b{re.escape(words)}(?!\w)")
        return {
            name
            for name, places in self._unread.items()
            for index, (start, end) in places
            if index.source.text.find(words, start, end) >= 0
            and pattern.search(index.source.text, start, end)
        }

    def widen(self, unknown: list[Diagnostic]) -> bool:
        """Name the entries that may declare these names, or give a better hint. False if there are none."""
        if not (unknown and self._unread):
            return False
        from difflib import SequenceMatcher, get_close_matches

        ids = {own: name for index in self._indexes.values() for own, name in index.inner.items()}
        ids |= {name: name for name in self._unread}
        hints = {_last_word(each.span.text): _last_word(each.meant or "") for each in unknown}
        more = set(self._unread) if len(hints) > _MOST_LOOKED_FOR else set()
        for word, meant in () if more else hints.items():
            least = max(0.6, SequenceMatcher(None, meant, word.lower()).ratio())
            more |= {ids[each] for each in get_close_matches(word.lower(), ids, _MOST_HINTED, least)}
            more |= self.unread_with(word) if word else set()
        self._named |= more
        return not more.isdisjoint(self._unread)


def checked_on_demand(
    files: Files, on_demand: OnDemand | None, check: Callable[[Files, OnDemand | None], T]
) -> T:
    """A name that is not known is looked at again, with the entries that may mend that or give a hint."""
    if not on_demand:
        return check(files, None)
    for last in (False, True):
        trial, checked = files.fresh(), None
        trial.findings.take(files.findings)
        with trial.findings.caught():
            checked = check(trial, on_demand)
        unknown = list(filter(_may_want_an_entry, trial.findings))
        if last or not on_demand.widen(unknown):
            break
    if on_demand.used and any(shipped.is_collection(each.span.source.path) for each in unknown):
        return check(files, None)
    for each in unknown if on_demand.used else ():
        if each.code == "unknown-entry" and isinstance(each.hint, Suggestion) and not each.meant:
            trial.findings.drop(each)
            trial.findings.add(replace(each, hint="`rulewright list` finds entries by name or by field"))
    files.findings.take(trial.findings)
    if checked is None:
        raise RulesError()
    return checked


def _may_want_an_entry(found: Diagnostic) -> bool:
    always_read = ("unknown-key", "unknown-effect", "unknown-field", "unknown-option")
    return found.code.startswith("unknown-") and found.code not in always_read


def _last_word(text: str) -> str:
    return text.rpartition(".")[2].strip("'\"")[:80]


def _stretches(matches: Iterable[re.Match[str]], end: int) -> Iterator[tuple[str, int, int]]:
    """Each match's name, and the text from it to the next."""
    starts = [*((found[1], found.start()) for found in matches), ("", end)]
    return ((name, start, stop) for (name, start), (_, stop) in pairwise(starts))


def _nodes(tree: Node) -> set[Node]:
    found = [tree]
    for node in found:
        if isinstance(node, Mapping):
            found += [*node.keys.values(), *node.values.values()]
        elif isinstance(node, Items):
            found += node.items
    return set(found)


@lru_cache(4096)
def _names(tree: Mapping) -> list[str]:
    """The words that may be ids. One too many costs only time."""
    texts, extra = [], []
    nodes: list[Node] = [tree]
    ours = bool(shipped.home_of(tree.span.source.path))
    for node in nodes:
        if isinstance(node, Scalar):
            texts.append(node.text)
        elif isinstance(node, Items):
            nodes += node.items
        elif isinstance(node, Mapping):
            texts += node.keys
            extra += [_ANY_CONDITION] if "choose" in node.keys and _offers_any_condition(node) else []
            for key, value in node.values.items():
                if not (ours and key in _NO_IDS):
                    nodes.append(value)
                elif isinstance(value, Scalar):
                    texts += re.findall(r"\{.*?\}", value.text)
    return [*(_NAME if ours else _WORD).findall(" ".join(texts)), *extra]


def _offers_any_condition(asking: Mapping) -> bool:
    choices = [asking, *asking.section("choose").values.values()]
    return any(
        "condition" in (each.text("from"), each.text("type"))
        if isinstance(each, Mapping)
        else isinstance(each, Scalar) and each.text == "condition"
        for each in choices
    )
