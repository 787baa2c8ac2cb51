"""The files that an editor has open, checked as they stand there."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulewright.analysis.lint.discovery import Neighbourhood, is_ours
from rulewright.analysis.lint.linter import Linter
from rulewright.encounters.includes import read_encounter
from rulewright.rules.checker.scope import Context
from rulewright.rules.file_kinds import What
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError, Span
from rulewright.source.files import Files
from rulewright.source.nodes import Mapping, loose_scalar

_SCHEMA_LINE = re.compile(r"^#.*\$schema=.*\b(ruleset|encounter)\.schema\.json", re.MULTILINE)


def as_read(text: str) -> str:
    """A buffer as the checker counts its characters."""
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _stamp(path: Path) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class _WatchedFiles(Files):
    """Notes how each file stood on disk when it was first asked for, whether or not it was there."""

    def __init__(self, buffers: dict[Path, str], stamps: dict[Path, object]) -> None:
        super().__init__(Findings(), buffers)
        self._stamps, self.skims = stamps, True

    def has(self, path: Path) -> bool:
        self._note(path)
        return super().has(path)

    def text(self, path: Path, named_at: Span | None = None) -> str:
        self._note(path)
        return super().text(path, named_at)

    def _note(self, path: Path) -> None:
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)


class Workspace:
    """What is open at one moment. Any change makes a new workspace."""

    def __init__(self, buffers: dict[Path, str]) -> None:
        self.buffers = buffers
        self._documents: dict[Path, Document] = {}
        self._stamps: dict[Path, object] = {}

    @property
    def changed_on_disk(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def document(self, path: Path) -> "Document":
        return self._documents.setdefault(path, Document(self.buffers, path, self._stamps))

    def findings(self) -> Iterator[list[Diagnostic]]:
        """All that is found so far, after each file. A ruleset is checked once for all its open parts."""
        files = _WatchedFiles(self.buffers, self._stamps)
        linter = Linter(files, self.buffers, on_demand=True)
        for path in self.buffers:
            if self.document(path).ours:
                linter.check(path)
                yield list(files.findings)


@dataclass
class Document:
    """One open file. Each thing about it is worked out when it is first wanted."""

    buffers: dict[Path, str]
    path: Path
    stamps: dict[Path, object]

    @cached_property
    def text(self) -> str:
        return as_read(self.buffers[self.path])

    @cached_property
    def files(self) -> Files:
        return _WatchedFiles(self.buffers, self.stamps)

    @cached_property
    def _near(self) -> Neighbourhood:
        return Neighbourhood(self.files, self.buffers)

    @cached_property
    def _whole(self) -> Path:
        return self._near.wholes(self.path)[0]

    @cached_property
    def ours(self) -> bool:
        looks_it = is_ours(self.path, self.files) or bool(_SCHEMA_LINE.search(self.text))
        return looks_it or is_ours(self._whole, self.files)

    @cached_property
    def tree(self) -> Mapping | None:
        return self._near.tree(self.path)

    @cached_property
    def what(self) -> What:
        try:
            return "encounter" if self._near.sort(self._whole) == "encounter" else "ruleset"
        except RulesError:
            return "ruleset"

    @cached_property
    def encounter(self) -> Mapping | None:
        """The encounter that this is, or is a part of, with all that it includes."""
        try:
            name = loose_scalar("the editor", str(self._whole))
            return read_encounter(self.files.fresh(), name) if self.what == "encounter" else None
        except RulesError:
            return None

    @cached_property
    def _checked(self) -> tuple[Context | None, Findings]:
        files = self.files.fresh()
        return Linter(files, self.buffers).check(self.path), files.findings

    @property
    def context(self) -> Context | None:
        return self._checked[0]

    @property
    def findings(self) -> Findings:
        return self._checked[1]

    def covers(self, span: Span, start: int, end: int) -> bool:
        return span.start <= start and end <= span.end and span.source.path == self.path

    def with_text(self, text: str) -> "Document":
        """The same file, if it had another text."""
        return Document(self.buffers | {self.path: text}, self.path, self.stamps)
