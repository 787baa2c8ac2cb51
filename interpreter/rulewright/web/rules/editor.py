"""The editor: one open file, checked as it is typed, and saved when asked."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import nicegui.elements.codemirror  # noqa: F401 (it registers the bundle that `editor.js` imports)
from nicegui import ui

from rulewright.lsp.fixes import fix_for
from rulewright.source.diagnostics import Diagnostic, Span
from rulewright.source.files import real_path
from rulewright.web import background, folder, frame, parts
from rulewright.web.rules import editing

#: Each has a worker to itself, so that no error waits behind a completion or a fight.
_checkers, helpers = background.Workers(), background.Workers()
_QUESTIONS: dict[str, Callable[[Path, str, int], object]] = {
    "completions": editing.completions,
    "help": editing.help_at,
}
_SECONDS, _LOOK_AT_DISK = 30, 1.5
#: A word that is half typed is not called wrong until the keys have been still for this long.
_PAUSE = 0.17


class Editor(ui.element, component="editor.js"):
    """`on_change` hears of typing and saving; `on_checked` is given what is wrong with `text`."""

    def __init__(
        self,
        file: folder.OpenFile,
        line: int,
        on_change: Callable[[], object],
        on_checked: Callable[[list[Diagnostic] | Exception], object],
    ) -> None:
        super().__init__()
        self.file, self.path, self.text = file, real_path(file.path), file.text
        self._on_change, self._on_checked = on_change, on_checked
        self._checking, self._asking, self._saving = parts.Latest(), asyncio.Lock(), False
        self._asked, self._typed_at = 0, 0.0
        self.props.update(saved=file.text, stamp=self._stamp, line=line, readOnly=file.read_only)
        self.props["draftKey"] = f"rulewright draft {self.path}"
        self.classes("rw-editor")
        self.on("opened", lambda event: self._opened(**event.args))
        self.on("typed", lambda event: self._typed(**event.args))
        self.on("save", lambda event: self.save(**event.args))
        self.on("ask", lambda event: self._answer(**event.args))
        ui.timer(_LOOK_AT_DISK, self._follow_the_disk, immediate=False)
        _checkers.warm_up(editing.__name__)

    @property
    def unsaved(self) -> bool:
        return self.text != self.file.text

    @property
    def _stamp(self) -> str:
        return sha256(self.file.text.encode(errors="replace")).hexdigest()

    def _opened(self, text: str, stamp: str) -> None:
        # Typing that was kept over a reload may have begun from another version than the one just read.
        self.file.outdated = stamp != self._stamp
        self._typed(text)

    def _typed(self, text: str) -> None:
        self.text, self._typed_at = text, time.monotonic()
        self._on_change()
        if not self._checking.running:
            self._checking.start(self._check())

    async def _check(self) -> None:
        """A check that is under way is left to finish, since its worker is the warm one."""
        text = None
        while text != self.text:
            text, due = self.text, self._typed_at + _PAUSE
            found: list[Diagnostic] | Exception
            try:
                found = await _checkers.call(editing.check, self.path, text, seconds=_SECONDS)
            except parts.EXPECTED as error:
                found = error
            await asyncio.sleep(due - time.monotonic())
        here = (
            [] if isinstance(found, Exception) else [_mark(each) for each in found if self._holds(each.span)]
        )
        self.run_method("underline", len(self.text), here)
        self._on_checked(found)
        helpers.warm_up(editing.__name__)

    def _holds(self, span: Span) -> bool:
        return span.source.path == self.path

    async def _answer(self, id: int, what: str, text: str, offset: int) -> None:
        self._asked, answer = id, None
        try:
            async with self._asking:
                with suppress(*parts.EXPECTED):
                    if id == self._asked:
                        answer = await helpers.call(
                            _QUESTIONS[what], self.path, text, offset, seconds=_SECONDS
                        )
        finally:
            self.run_method("answer", id, answer)

    def show(self, span: Span) -> None:
        if self._holds(span):
            self.run_method("goTo", span.line, span.column)
        elif span.source.path:
            frame.go("/rules", folder.name_of(span.source.path), line=span.line)

    def replace(self, text: str, line: int = 0) -> None:
        """As if it had been typed, so it can be undone."""
        self.run_method("replace", text, line)

    def offer_fix(self, found: Diagnostic) -> None:
        if (fix := fix_for(found)) and self._holds(found.span) and not self.file.read_only:
            span, meant = fix
            fixed = span.source.text[: span.start] + meant + span.source.text[span.end :]

            def mend() -> None:
                if self.text == span.source.text:
                    self.replace(fixed)

            ui.button(f"Change to {meant}", on_click=mend).props("outline dense padding='0 10px'").classes(
                "rw-fix"
            )

    async def save(self, text: str) -> bool:
        if self._saving:
            return False
        self.text, self._saving = text, True
        try:
            saved = await parts.save(self.file, text)
        finally:
            self._saving = False
        # Not saved, and yet no longer behind the disk: the other version was asked for.
        if saved or not self.file.changed:
            self.run_method("settle", self.file.text, self._stamp, None if saved else text)
        self._on_change()
        return saved

    def revert(self) -> None:
        self.file.reload()
        self.run_method("settle", self.file.text, self._stamp, self.text)

    def _follow_the_disk(self) -> None:
        with suppress(*parts.EXPECTED):
            if self.file.changed and not self._saving:
                self._on_change() if self.unsaved else self.revert()


def _mark(found: Diagnostic) -> dict[str, Any]:
    told = {"message": found.message, "hint": str(found.hint), "severity": found.severity}
    return {"start": found.span.start, "end": found.span.end, **told}
