"""Looking through a game's entries, and starting a trigger from one of its events."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from nicegui import ui

from rulewright.rules.model import STAGES
from rulewright.web import frame, parts
from rulewright.web.rules import entries
from rulewright.web.rules.editor import helpers

_MOST_ROWS = 60
_STAGES = {"before": "Before it", "instead": "Instead of it", "after": "After it"}


async def reference(
    path: Path,
    text: Callable[[], str],
    on_trigger: Callable[[str, str], Awaitable[object]] | None,
    events_only: bool = False,
) -> None:
    """`on_trigger` is given an event and a stage."""
    rows = [row for row in await helpers.call(entries.rows, path, text()) if row.is_event or not events_only]

    def fill() -> None:
        wanted = (search.value or "").lower().replace("_", " ").split()
        found = [
            row
            for row in rows
            if sort.value in ("", row.sort)
            and all(word in f"{row.name} {row.text}".lower() for word in wanted)
        ]
        found.sort(
            key=lambda row: (
                bool(wanted) and row.name != "_".join(wanted),
                not all(word in row.name for word in wanted),
            )
        )
        with listed.clear():
            for row in found[:_MOST_ROWS]:
                _entry(row)
            if not found:
                parts.empty("search_off", "Nothing matches")
            elif len(found) > _MOST_ROWS:
                parts.text(
                    f"And {len(found) - _MOST_ROWS:,} more: search to find them.", classes="rw-muted rw-small"
                )

    def _entry(row: entries.Row) -> None:
        async def unfold() -> None:
            if not body.default_slot.children:
                shown = await helpers.call(entries.shown, path, text(), row.key)
                with body.clear():
                    _details(row, shown, on_trigger)

        with ui.element("details").classes("rw-entry").on("toggle", unfold, args=[]):
            with ui.element("summary"):
                parts.text(row.name, "b", "rw-code")
                parts.text(row.sort, "span", "rw-tag")
                parts.text(row.text.replace("`", ""), "span", "rw-muted rw-small")
            body = ui.element("div")

    with ui.element("div").classes("rw-actions"):
        search = ui.input("Search", on_change=fill).props("clearable debounce=150").classes("grow")
        sorts = {"": "Everything"} | {row.sort: row.sort for row in rows}
        sort = ui.select(sorts, value="", label="Show", on_change=fill).classes("w-44")
    listed = ui.element("div")
    fill()


def _details(
    row: entries.Row, shown: entries.Shown, on_trigger: Callable[[str, str], Awaitable[object]] | None
) -> None:
    if shown.fields:
        with ui.element("dl").classes("rw-fields"):
            for name, type_, about in shown.fields:
                parts.text(name, "dt", "rw-code")
                parts.text(f"{type_}. {about}" if about else type_, "dd", "rw-muted rw-small")
    for line in shown.heard:
        parts.text(f"Rules {line.replace('instead:', 'instead of it:')}", classes="rw-muted rw-small")
    if row.is_event and on_trigger:
        with ui.element("div").classes("rw-actions"):
            parts.text("Add a rule:", "span", "rw-small")
            for stage in STAGES:
                button = ui.button(_STAGES[stage], on_click=lambda stage=stage: on_trigger(row.name, stage))
                button.props("outline dense padding='2px 10px'")
    if shown.yaml:
        parts.text(shown.yaml, "pre", "rw-code")
    if shown.file:
        ui.link("Go to where it is written", frame.url("/rules", shown.file, line=shown.line)).classes(
            "rw-place"
        )
