"""Opens the very fights that a report names."""

from nicegui import ui

from rulewright.analysis.measuring.asking import MeasuringError
from rulewright.reports.terminal import safe
from rulewright.web import background, parts
from rulewright.web.measure.work import replay_page


def button(label: str, command: str, unsaved: dict[str, str]) -> None:
    async def watch() -> None:
        made.props("loading")
        try:
            parts.page_dialog(await background.call(replay_page, command, unsaved), label)
        finally:
            made.props(remove="loading")

    made = ui.button(safe(label), icon="play_circle", on_click=watch)
    made.props("outline dense padding='2px 10px'")


def failure(error: Exception) -> None:
    parts.problems(error)
    if isinstance(error, MeasuringError) and error.replay:
        with ui.element("div").classes("rw-actions"):
            button("Watch that fight", error.replay, {})
