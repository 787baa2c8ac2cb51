"""An answer as it fills in, with its progress, its replays, and the ways to keep it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from nicegui import ui

from rulewright.source import saving
from rulewright.web import background, folder, parts
from rulewright.web.measure import replays
from rulewright.web.measure.work import Answer

_SAVES = {".html": "Save the page", ".csv": "Save for a spreadsheet"}
_WITHIN_THE_SCREEN = ".eyebrow, h1 { display: none; } h2 { margin-top: 1.4rem; font-size: 1.2rem; }"


class Results:
    def __init__(self, stem: str, waiting: str, offer: Callable[[Answer], object] = id) -> None:
        """`stem` names the files that are saved. `offer` adds what else can be done with an answer."""
        self.stem, self.offer, self.latest = stem, offer, parts.Latest()
        self.answer: Answer | None = None
        with parts.card().classes("rw-results").props("aria-label=Results") as self.card:
            self.row, self.bar, self.words = parts.progress(self.cancel)
            with ui.element("div").classes("rw-section empty:hidden") as self.top:
                parts.empty("insights", "Nothing measured yet", waiting)
            self.page = parts.Embedded("", _WITHIN_THE_SCREEN)
        self.row.set_visibility(False)

    def start(self, work: Callable[..., Iterator[Answer]], *arguments: Any) -> None:
        self.answer, self.words.text = None, "Getting ready…"
        self.card.props("aria-busy=true data-state=stale")
        self.bar.props("indeterminate")
        self.row.set_visibility(True)
        self.top.clear()
        self.latest.start(self._follow(work, arguments))

    def cancel(self) -> None:
        self.latest.cancel()
        self._finish()
        with self.top:
            parts.message("Stopped." + " These figures are from the fights so far." * bool(self.answer))

    def fail(self, error: Exception) -> None:
        self.latest.cancel()
        self._failed(error)

    async def _follow(self, work: Callable[..., Iterator[Answer]], arguments: tuple[Any, ...]) -> None:
        try:
            async for answer in background.stream(work, *arguments):
                if answer.total:
                    self.bar.props(remove="indeterminate").value = answer.done / answer.total
                    self.words.text = f"{answer.done:,} of {answer.total:,}"
                if answer.shown:
                    self.answer = answer
                    self.card.props("data-state=playing")
                    self.page.show(answer.shown)
        except Exception as error:
            self._failed(error)
            if not isinstance(error, parts.EXPECTED):
                raise
        else:
            self._finish()

    def _failed(self, error: Exception) -> None:
        self.answer = None
        self._finish()
        with self.top:
            replays.failure(error)

    def _finish(self) -> None:
        self.row.set_visibility(False)
        self.card.props("aria-busy=false data-state=settled")
        self.top.clear()
        if not (answer := self.answer):
            self.page.show("")
            return
        with self.top:
            with ui.element("div").classes("rw-actions"):
                self.offer(answer)
                for ending, text in answer.files.items():
                    save = ui.button(_SAVES[ending], icon="save", on_click=partial(self._save, ending, text))
                    save.props("flat dense padding='2px 10px'")
            with ui.element("div").classes("rw-actions empty:hidden"):
                for label, command in answer.replays:
                    replays.button(f"Watch: {label}", command, answer.rules)

    def _save(self, ending: str, text: str) -> None:
        saving.create(Path(name := folder.free_name(self.stem, ending)), text)
        with self.top, parts.message(f"Saved in your folder as `{name}`.", "good"):
            ui.button("Download a copy", on_click=lambda: ui.download.content(text, name)).props("flat dense")
