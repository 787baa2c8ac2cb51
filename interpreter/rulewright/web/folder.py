"""The user's folder, which is the working one, and the shipped files. A name is as a command takes it."""

import os
import re
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import Literal

from rulewright.analysis.lint.discovery import Neighbourhood, files_named, is_ours
from rulewright.rules.file_kinds import is_catalog, sort_of
from rulewright.source import saving, shipped
from rulewright.source.confinement import may_write
from rulewright.source.diagnostics import Findings, RulesError, Source, Span, fault
from rulewright.source.files import SUFFIXES, Files, real_path, yaml_under
from rulewright.source.nodes import Mapping, words

#: A `part` is included by another file. What is `unreadable` can only be mended, in the editor.
Sort = Literal["encounter", "saved game", "house rule", "ruleset", "catalog", "part", "unreadable"]
MOST_LISTED = 500


@dataclass(frozen=True)
class Entry:
    name: str
    sort: Sort
    title: str
    text: str = ""
    #: The ruleset that it names, or the shipped game that it comes with.
    game: str = ""
    shipped: bool = False
    has_map: bool = False


def listing() -> list[Entry]:
    """The user's files. This reads them all, so call it in the background."""
    files = Files(Findings())
    paths = list(islice(yaml_under(Path()), MOST_LISTED))
    near = Neighbourhood(files, paths)
    return [_entry(path, near) for path in paths if is_ours(path, files)]


def _entry(path: Path, near: Neighbourhood) -> Entry:
    name = path.as_posix()
    if (tree := near.tree(path)) is None:
        return Entry(name, "unreadable", path.stem)
    game = next((word.text for key in ("ruleset", "extends") for word in words(tree.get(key))), "")
    return Entry(name, _sort(path, tree, near), tree.text("name") or path.stem, _about(tree), game)


def _sort(path: Path, tree: Mapping, near: Neighbourhood) -> Sort:
    if is_catalog(tree):
        return "catalog"
    if sort_of(tree) == "encounter":
        return "saved game" if "play" in tree.keys else "encounter" if "ruleset" in tree.keys else "part"
    try:
        if near.wholes(path) != [path]:
            return "part"
        extends = "extends" in tree.keys and path.stem != "ruleset"
        return "house rule" if extends else near.sort(path)
    except RulesError:
        return "house rule"


def _about(tree: Mapping) -> str:
    return " ".join(tree.text("text").split())


@cache
def examples() -> list[Entry]:
    """Each shipped game, then its showcase encounters and its house rules."""
    found, files = [], Files(Findings())
    for game in shipped.rulesets():
        shown = [path for path in shipped.encounters(game).values() if path.parent.name == "encounters"]
        sorts: dict[Sort, list[Path]] = {
            "ruleset": [shipped.ruleset(game)],
            "encounter": shown,
            "house rule": list(shipped.house_rules(game).values()),
        }
        for sort, paths in sorts.items():
            for path in paths:
                tree, name = files.read(path), game if sort == "ruleset" else f"{game}/{path.stem}"
                title = tree.text("name") or path.stem
                found.append(Entry(name, sort, title, _about(tree), game, True, "map" in tree.keys))
    return found


def with_suffix(*suffixes: str) -> list[str]:
    """Files that are not YAML, such as maps and spreadsheets."""
    return [path.as_posix() for path in islice(yaml_under(Path(), suffixes=suffixes), MOST_LISTED)]


def path_of(name: str) -> Path:
    """The file that a path or a shipped name stands for."""
    if name in shipped.rulesets() and not os.path.isfile(name):
        return shipped.ruleset(name)
    if os.path.isdir(name):
        raise fault(Span(Source(name, "")), "unreadable-file", f"`{name}` is a folder, not a file")
    return files_named(name, Files(Findings()))[0]


def name_of(path: Path) -> str:
    real = real_path(path)
    if may_write(real) and not shipped.is_shipped(real):
        return real.relative_to(real_path(Path())).as_posix()
    name = shipped.name_of(real)
    return name if name and path_of(name) == real else str(real)


def holds_an_encounter(path: Path) -> bool:
    try:
        return sort_of(Files(Findings()).read(path)) == "encounter"
    except RulesError:
        return False


def free_name(wish: str, suffix: str = ".yaml") -> str:
    """A name for a new file, made of a title or another file's name, that nothing has yet."""
    for ending in (*SUFFIXES, suffix):
        wish = wish.removesuffix(ending)
    stem = re.sub(r"[\W_]+", "-", wish.lower().replace("'", "")).strip("-")[:60] or "untitled"
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(each + suffix for each in stems if not any(map(os.path.lexists, (each, each + suffix))))


class OpenFile:
    """A file as one tab last read or wrote it. Raises `RulesError` if it cannot be read."""

    def __init__(self, name: str) -> None:
        self.name, self.path = name, path_of(name)
        self.read_only = shipped.is_shipped(real_path(self.path))
        self.reload()

    def reload(self) -> None:
        tracked = saving.TrackedFile(self.path)
        self.text = Files(Findings()).text(self.path)
        self._tracked = tracked
        #: Set where what is to be saved was made from an earlier version than `text`.
        self.outdated = False
        self._newline = "\r\n" if b"\r\n" in self.path.read_bytes() else "\n"

    @property
    def changed(self) -> bool:
        """On disk, by anybody else."""
        return self.outdated or self._tracked.changed

    def save(self, text: str, overwrite: bool = False) -> Path | None:
        """Raises `ChangedError`; or, with `overwrite`, gives the copy that is kept of the other version."""
        if self.read_only:
            raise saving.SaveError(Path(self.name), "it comes with Rulewright, so make a copy of it")
        if self.outdated:
            self._tracked.forget()
        copy = self._tracked.save(text.replace("\n", self._newline), if_unchanged=not overwrite)
        self.text, self.outdated = text, False
        return copy
