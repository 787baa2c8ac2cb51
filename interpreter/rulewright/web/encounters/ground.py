"""The battlefield: a map from a file or a sketch, or open ground, with figures to drag."""

from pathlib import Path
from typing import Any

from nicegui import ui

from rulewright.encounters.revision import Revision
from rulewright.encounters.starts import as_written
from rulewright.maps.grid import MOST_MEGABYTES
from rulewright.maps.universal_vtt import SUFFIXES
from rulewright.reports.terminal import safe
from rulewright.rules.formats import NEWEST
from rulewright.source.files import decode
from rulewright.web import folder, parts
from rulewright.web.battlemap import MapWidget
from rulewright.web.encounters.editor import Editor, change
from rulewright.web.encounters.forms import confirmation, draft_area
from rulewright.web.encounters.roster import open_member
from rulewright.web.encounters.sheet import Member

_FIRST_SKETCH = """\
################
#......#.......#
#.A....+...%.B.#
#..~~..#.......#
################"""
_MARKS = {
    ".": "floor",
    "#": "wall",
    "+": "door",
    "~": "rough ground",
    "%": "half cover",
    "A": "a letter: where a side starts",
}


class Ground:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        with parts.card().classes("rw-ground") as self.card:
            with ui.element("div").classes("rw-line flex-wrap"):
                parts.text("Battlefield", "h3", "grow")
                with ui.element("div").classes("rw-actions") as self.buttons:
                    ui.button("Map file", icon="map", on_click=self._load).props("outline")
                    ui.button("Sketch", icon="draw", on_click=self._sketch).props("outline")
                    self.remove = ui.button(
                        "No map", on_click=lambda: editor.edit(change(Revision.remove_map))
                    )
                    self.remove.props("flat")
            self.widget = MapWidget(
                on_token=lambda figure: open_member(editor, self._group(figure)), on_drag=self._move
            )
            with ui.element("div").classes("rw-line flex-wrap"):
                self.hint = ui.label().classes("rw-muted rw-small grow")
                self.singly = (
                    ui.switch("Move a group's figures one by one").props("dense").classes("rw-small")
                )

    def draw(self) -> None:
        sheet = self.editor.sheet
        self.card.set_visibility(bool(sheet.position))
        self.buttons.set_visibility(sheet.takes_a_map)
        self.remove.set_visibility(bool(sheet.ground))
        self.singly.set_visibility(any(len(each.figures) > 1 for each in sheet.members))
        self.hint.text = (
            "Drag a figure to where it starts." if sheet.view else "Figures appear here as you add them."
        )
        self.widget.show(sheet.view)

    def _group(self, figure: str) -> Member:
        return next(each for each in self.editor.sheet.members if figure in each.figures)

    async def _move(self, figure: str, point: Any) -> None:
        group, position = self._group(figure), self.editor.sheet.position
        if point is None:
            self.draw()
        elif self.singly.value and len(group.figures) > 1:
            places = {
                each: {position: at} for each, at in (group.figures | {figure: as_written(point)}).items()
            }
            await self.editor.edit(change(Revision.split, group.place[1], group.id, places))
        else:
            await self.editor.edit(change(Revision.set, group.place, {position: as_written(point)}))

    def _load(self) -> None:
        editor, (box, body) = self.editor, parts.dialog("Load a map file")

        async def take(name: str, data: bytes) -> None:
            path = Path(folder.free_name(Path(name).stem, Path(name).suffix.lower()))
            if await editor.edit_with(
                path, decode(data)[0], change(Revision.set_map, "file", editor.reference(path))
            ):
                box.close()

        async def use(name: str) -> None:
            box.close()
            await editor.edit(change(Revision.set_map, "file", editor.reference(Path(name))))

        with body:
            about = "Export it from your map maker as Universal VTT, which has the walls and doors in it."
            parts.text(about, classes="rw-muted")
            self._warn_of_format()
            for name in folder.with_suffix(*SUFFIXES):
                ui.button(safe(name), icon="map", on_click=lambda name=name: use(name)).props(
                    "flat align=left"
                )
            with ui.element("div").classes("rw-actions"):
                ui.button("Cancel", on_click=box.close).props("flat")
                parts.upload("Choose a file", SUFFIXES, MOST_MEGABYTES, take)

    def _sketch(self) -> None:
        editor, (box, body) = self.editor, parts.dialog("Sketch a map")

        with body.classes("rw-form"):
            written = editor.sheet.ground.get("sketch", _FIRST_SKETCH).rstrip()
            sketch = draft_area(editor, box, "One character for each square", written)
            sketch.props("rows=13").classes("rw-sketch")
            parts.prose(" ".join(f"`{mark}` {meaning}\u2003" for mark, meaning in _MARKS.items()), "rw-small")
            self._warn_of_format()
            confirmation(box, "Use it", lambda: editor.edit(change(Revision.set_map, "sketch", sketch.value)))

    def _warn_of_format(self) -> None:
        if self.editor.sheet.format < NEWEST:
            parts.message("A map needs today's rules, so this encounter will change to those.")
