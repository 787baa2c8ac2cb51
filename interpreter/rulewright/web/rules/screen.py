"""The Rules screen: the editor, what is wrong under it, and the panels beside it."""

from pathlib import Path

from nicegui import ui

from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic
from rulewright.web import creating, folder, frame, parts
from rulewright.web.rules.choosing import choose
from rulewright.web.rules.editor import Editor
from rulewright.web.rules.panels import Panels


@frame.screen("/rules", css=Path(__file__).with_name("rules.css"))
async def rules(file: str) -> None:
    if file:
        ui.context.slot.parent.classes("rw-wide rw-rules")
        _Screen(folder.OpenFile(file))
    else:
        await choose()


class _Screen:
    _editor: Editor
    _panels: Panels

    def __init__(self, file: folder.OpenFile) -> None:
        self._file, line = file, frame.query("line")
        is_encounter = folder.holds_an_encounter(file.path)
        if is_encounter:
            frame.carry(file.name, "/encounters", "/measure", "/table")
        with parts.title(shipped.name_of(file.path) or shipped.shown(file.path) or file.name):
            self._state = ui.label().classes("rw-muted rw-small").props("role=status")
            if file.read_only:
                self._offer_copies(is_encounter)
            else:
                self._revert = ui.button("Revert", on_click=lambda: self._editor.revert()).props("flat")
                self._revert.tooltip("Go back to the saved file. Ctrl-Z brings your typing back.")
                if not is_encounter:
                    ui.button("Add a rule", icon="add", on_click=lambda: self._panels.open("Game")).props(
                        "outline"
                    )
                ui.button("Save", icon="save", on_click=lambda: self._editor.run_method("save"))
        with ui.element("div").classes("rw-split"):
            with parts.card().classes("rw-writing"):
                self._editor = Editor(
                    file, int(line[:9]) if line.isdecimal() else 0, self._changed, self._checked
                )
                with ui.element("div").classes("rw-problems").props("aria-label=Problems") as self._problems:
                    parts.text("Checking…", classes="rw-muted rw-small")
            with parts.card().classes("rw-beside"):
                self._panels = Panels(self._editor)
        self._changed()

    def _offer_copies(self, is_encounter: bool) -> None:
        path = self._file.path.resolve()
        name, game = shipped.name_of(path), shipped.home_of(path)
        sort = "encounter" if is_encounter else "ruleset" if name == game else "house-rule"
        if name:
            copy = ui.button("Make my own copy", icon="content_copy").props("outline" * (sort == "ruleset"))
            copy.on_click(lambda: creating.new(sort, "Your own copy", f"my {Path(name).name}", original=name))
        if game and (sort == "ruleset" or not name):
            parts.link_button(
                "Write a house rule for it", frame.url("/rules", game=game), "add", primary=True
            )

    def _changed(self) -> None:
        if self._file.read_only:
            self._state.text = "It comes with Rulewright, and cannot be changed"
            return
        self._revert.visible = unsaved = self._editor.unsaved
        changed = ", and the file has changed on disk" * self._file.changed
        self._state.text = f"Not saved{changed}" if unsaved else "Saved"

    def _checked(self, found: list[Diagnostic] | Exception) -> None:
        self._panels.checked(
            not isinstance(found, Exception) and all(each.severity != "error" for each in found)
        )
        with self._problems.clear():
            if isinstance(found, Exception):
                parts.problems(found)
            elif not found:
                with ui.element("div").classes("rw-clean"):
                    ui.icon("check_circle")
                    parts.text("No problems.", "span")
                    parts.text("Ctrl-Space suggests words. Point at one for help.", "span", "rw-muted")
            else:
                parts.problems(found, self._editor.show, self._editor.offer_fix)
