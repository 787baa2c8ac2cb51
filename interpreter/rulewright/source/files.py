"""Files however they were saved, each read once."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from rulewright.source.confinement import check_readable, may_read
from rulewright.source.diagnostics import Findings, RulesError, Source, Span, did_you_mean, fault, nearest
from rulewright.source.nodes import Broken, Mapping, Scalar
from rulewright.source.reader import read_text
from rulewright.source.shipped import home_of, is_shipped

MOST_BYTES = 2 * 1024 * 1024
SUFFIXES = (".yaml", ".yml")
_EXPECTED = "expected a ruleset or an encounter, which begins with `format: 2`"
_FOREIGN_FOLDERS = ("node_modules", "site-packages", "__pycache__")
#: Encodings, and how many bytes are weighed. Of the narrow ones the first that fits must win: weighing
#: takes UTF-8's `−3` for Windows-1252. The wide ones, which have zero bytes, need it to find their order.
_NARROW = ["utf_8", "utf_16", "cp1252"], 1
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"], 512


class Files:
    def __init__(self, findings: Findings, unsaved: dict[Path, str] | None = None) -> None:
        """`unsaved` holds an editor's buffers, which go before what is on disk."""
        self.findings = findings
        self.check_shipped = False
        #: For an editor: shipped rules are checked only as far as `rules/skimming.py` says.
        self.skims = False
        self._unsaved = {real_path(path): text for path, text in (unsaved or {}).items()}
        #: What each map file says. They are too large to keep as text.
        self.maps: dict[Path, Any] = {}
        self._texts: dict[Path, str] = {}
        self._not_unicode: set[Path] = set()
        self._names: dict[Path, str] = {}
        self._made: dict[object, tuple[Mapping, Findings]] = {}

    def fresh(self) -> "Files":
        """The same files, for a check that has findings of its own."""
        other = copy(self)
        other.findings = Findings()
        return other

    def trusts(self, node: Mapping) -> bool:
        """Shipped files had their shape checked before release."""
        path = node.span.source.path
        return not (self.check_shipped or path in self._unsaved) and bool(home_of(path))

    def is_edited(self, path: Path) -> bool:
        """Whether an editor's buffer stands for it."""
        return real_path(path) in self._unsaved

    def has(self, path: Path) -> bool:
        return os.path.isfile(path) or real_path(path) in self._unsaved

    def text(self, path: Path, named_at: Span | None = None) -> str:
        real = real_path(path)
        if real not in self._texts:
            name = _shown(path, named_at)
            text = self._unsaved.get(real)
            if text is None:
                text, is_unicode = _load(real, name, named_at or Span(Source(name, "", real)))
                self._not_unicode |= set() if is_unicode else {real}
            elif len(text) > MOST_BYTES:
                raise _too_large(name, Span(Source(name, "", real)))
            self._texts[real] = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        return self._texts[real]

    def read(self, path: Path, named_at: Span | None = None) -> Mapping:
        """The file's YAML. Faults that can be read past go to `findings`; the others are raised."""
        real, text = real_path(path), self.text(path, named_at)
        name = self._names.get(real) or self._names.setdefault(real, _shown(path, named_at))
        if home_of(real) and not (self.check_shipped or self.is_edited(real)):
            return self.once(real, lambda _: _parse_shipped(name, text, real))
        return self.once(real, lambda own: _parse(Source(name, text, real), real in self._not_unicode, own))

    def once(self, key: object, make: Callable[[Findings], Mapping]) -> Mapping:
        """Make a tree only the first time, but note its faults every time."""
        if key not in self._made:
            own = Findings()
            try:
                self._made[key] = make(own), own
            except RulesError:
                self.findings.take(own)
                raise
        tree, found = self._made[key]
        self.findings.take(found)
        return tree


@cache
def _parse_shipped(name: str, text: str, path: Path) -> Mapping:
    """Once in a process, which may load a game many times."""
    tree = _parse(Source(name, text, path), False, found := Findings())
    found.raise_errors()
    return tree


def _parse(source: Source, not_unicode: bool, own: Findings) -> Mapping:
    if not_unicode and (word := re.search("[^\0-\x7f]+", source.text)):
        message = "this file is not Unicode, so it was read as Windows-1252 (Western European)"
        own.warn(
            Span(source, *word.span()), "encoding", message, "save it as UTF-8, or letters may come out wrong"
        )
    node = read_text(source, own)
    if isinstance(node, Mapping):
        return node
    if isinstance(node, Broken) or own.failed:
        raise RulesError(*own)
    if isinstance(node, Scalar) and node.blank:
        raise fault(Span(source), "empty-file", f"`{source.name}` is empty", _EXPECTED)
    found = "plain text" if isinstance(node, Scalar) else "a list"
    raise fault(node.span, "wrong-shape", f"this file holds {found}, not `key: value` lines", _EXPECTED)


def real_path(path: Path) -> Path:
    if is_shipped(path) and ".." not in path.parts:
        return path  # A check asks hundreds of times, and the shipped folder is resolved already.
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder)) if may_read(folder) else []
    except (OSError, ValueError):
        return []


def yaml_under(top: Path, deepest: int | None = None, suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
    for folder, inner, names in os.walk(top) if may_read(top) else ():
        wanted = deepest is None or len(Path(folder).parts) - len(top.parts) < deepest
        inner[:] = sorted(
            name for name in inner if wanted and name[0] != "." and name not in _FOREIGN_FOLDERS
        )
        for name in sorted(names):
            if name[0] != "." and name.lower().endswith(suffixes) and may_read(Path(folder, name)):
                yield Path(folder, name)


def _shown(path: Path, named_at: Span | None) -> str:
    """A file named by another is shown from the working folder, if that one was."""
    name = Path(os.path.normpath(path))
    if (
        named_at
        and not os.path.isabs(named_at.source.name)
        and name.is_relative_to(here := real_path(Path()))
    ):
        name = name.relative_to(here)
    return str(name)


def _too_large(name: str, at: Span) -> RulesError:
    message = f"`{name}` is past the limit of 2 MB for one file"
    return fault(at, "limit", message, "split it, and list the parts under `include`")


def _load(path: Path, name: str, at: Span) -> tuple[str, bool]:
    """A file's text, and whether it was saved as Unicode."""
    check_readable(path, name, at)
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            found = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
            raise fault(at, "unreadable-file", f"`{name}` is {found}, not a file", "expected a `.yaml` file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise fault(at, "missing-file", f"there is no file `{name}`", _neighbour(path)) from None
    except OSError as error:
        message = f"`{name}` cannot be read: {(error.strerror or 'unknown reason').lower()}"
        raise fault(at, "unreadable-file", message, "expected a `.yaml` file that you may open") from None
    if len(data) > MOST_BYTES:
        raise _too_large(name, at)
    text, encoding = decode(data)
    if not encoding or "\0" in text or len(re.findall("[\x01-\x08\x0e-\x1f]", text[:2000])) > 20:
        raise fault(at, "unreadable-file", f"`{name}` is not a text file", "save it as plain text (UTF-8)")
    return text, encoding.startswith("utf")


def _neighbour(path: Path) -> str:
    names = [name for name in names_in(path.parent) if name.lower().endswith((*SUFFIXES, ".txt"))]
    by_stem = {name.partition(".")[0]: name for name in names if name[0] != "."}
    stem = path.name.partition(".")[0]
    if close := by_stem.get(stem) or by_stem.get(nearest(stem, by_stem) or ""):
        return did_you_mean(close)
    return "expected a `.yaml` file; a path in a file starts from that file's folder"


def decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding, which is empty if there is none."""
    encodings, sample = _WIDE if 0 in data else _NARROW
    found = from_bytes(
        data, cp_isolation=encodings, steps=1, chunk_size=sample, threshold=inf, preemptive_behaviour=False
    ).best()
    return (str(found), found.encoding) if found else ("", "")
