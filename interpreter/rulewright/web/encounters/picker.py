"""Adding figures: from the catalog, from nothing, or from a spreadsheet or a stat block."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import ui
from nicegui.events import GenericEventArguments

from rulewright.encounters.revision import Revision
from rulewright.importers.entries import Remark
from rulewright.importers.importing import MOST_INPUT_BYTES
from rulewright.language.formatting import counted
from rulewright.reports.terminal import safe
from rulewright.web import background, folder, parts
from rulewright.web.encounters import imports
from rulewright.web.encounters.catalog import Catalog, Figure
from rulewright.web.encounters.editor import Editor, change
from rulewright.web.encounters.forms import confirmation, draft_area, with_catalog
from rulewright.web.encounters.sheet import Change, Side, join

_MOST_SHOWN = 100
_ENTER_ADDS = """({event, column}) => event.key === "Enter" && event.target.dispatchEvent(
    new MouseEvent(column.colId === "add" ? "click" : "dblclick", {bubbles: true}))"""


def _side(editor: Editor, side: str) -> Side:
    return next(each for each in editor.sheet.sides if each.id == side)


def _joining(editor: Editor, side: str, entry: str | None, name: str) -> Change:
    return partial(join, side=side, entry=entry, name=name, start=_side(editor, side).start)


async def pick(editor: Editor, side: str) -> None:
    box, body = parts.dialog(f"Add to {_side(editor, side).name}")
    if not (catalog := await with_catalog(editor, body.classes("rw-picker"))):
        return

    async def add(entry: str | None, name: str) -> None:
        status.text = f"Adding {safe(name)}…"
        try:
            await editor.edit(_joining(editor, side, entry, name))
        finally:
            names = (f"{len(each.figures)} × {each.name}" for each in _side(editor, side).members)
            if not status.is_deleted:
                status.text = safe("Now: " + (", ".join(names) or "nobody"))

    async def make() -> None:
        name, own.value = own.value.strip() or "Figure", ""
        await add(None, name)

    with body:
        if catalog.figures:
            _grid(catalog, lambda figure: add(figure.id, figure.name))
        else:
            parts.text(
                "This game has no catalog of figures. Make your own, or import a spreadsheet.",
                classes="rw-muted",
            )
        with ui.element("div").classes("rw-line flex-wrap"):
            own = ui.input("Or name a figure of your own").on("keydown.enter", make).classes("w-64")
            ui.button("Make it", on_click=make).props("outline")
            importer = ui.button("Import…", icon="upload_file").props("outline")
            importer.on_click(box.close).on_click(lambda: Importer(editor, side))
            status = ui.label().classes("rw-muted rw-small grow basis-40 text-right").props("role=status")
            ui.button("Done", on_click=box.close)


def _grid(catalog: Catalog, add: Callable[[Figure], object]) -> None:
    """The grid shows cells as text. Its rows have keys of ours, since it reads a dot in a key as a path."""
    search = ui.input(placeholder=f"Search {counted(len(catalog.figures), 'figure')}").props(
        "autofocus clearable"
    )
    with search.add_slot("prepend"):
        ui.icon("search")
    unsearched = {":getQuickFilterText": "() => ''"}
    numbers = {"filter": "agNumberColumnFilter", **unsearched}
    fixed = {"pinned": "left", "suppressAutoSize": True}
    columns = [
        {"colId": "add", ":valueGetter": "() => 'Add'", "cellClass": "rw-add", "width": 60}
        | {"filter": False, "sortable": False, **fixed, **unsearched},
        {"field": "name", "headerName": "Name", "width": 220, "tooltipField": "about", **fixed},
        *(
            {"field": f"c{place}", "headerName": safe(heading), **(numbers if is_number else {})}
            for place, (heading, is_number) in enumerate(catalog.columns)
        ),
        {"field": "about", "headerName": "About", "maxWidth": 640, "tooltipField": "about", **unsearched},
        {"field": "words", "hide": True},
    ]
    rows = [
        {"place": place, "name": safe(each.name), "about": safe(each.about), "words": each.words}
        | {f"c{column}": value for column, value in enumerate(each.values)}
        for place, each in enumerate(catalog.figures)
    ]
    grid = ui.aggrid(
        {
            "columnDefs": columns,
            "rowData": rows,
            "defaultColDef": {"filter": "agTextColumnFilter", "cellDataType": False},
            "includeHiddenColumnsInQuickFilter": True,
            "suppressMovableColumns": True,
            "autoSizeStrategy": {"type": "fitCellContents"},
            "suppressColumnVirtualisation": True,
            ":onCellKeyDown": _ENTER_ADDS,
            "rowHeight": 34,
            "headerHeight": 36,
            "tooltipShowDelay": 500,
        }
    )

    def clicked(event: GenericEventArguments) -> object:
        return add(catalog.figures[event.args["data"]["place"]])

    only_add = "event => event.colId === 'add' && emit({data: event.data})"
    grid.on("cellClicked", clicked, js_handler=only_add)
    grid.on("cellDoubleClicked", clicked, js_handler=only_add.replace("===", "!=="))
    search.on_value_change(
        lambda: grid.run_grid_method("setGridOption", "quickFilterText", search.value or "")
    )


class Importer:
    """A dialog that shows what was read, and what was not, before anything is written."""

    def __init__(self, editor: Editor, side: str) -> None:
        self.editor, self.side, self.latest = editor, side, parts.Latest()
        self.name, self.data, self.preview = "", b"", imports.Preview()
        self.columns: dict[str, str] = {}
        box, body = parts.dialog("Import figures")
        with body.classes("rw-form"):
            about = "A spreadsheet has a row for each figure, under headings that name its fields."
            parts.text(about, classes="rw-muted rw-small")
            self.pasted = draft_area(editor, box, "Paste stat blocks, or cells from a spreadsheet")
            self.pasted.props("rows=7 debounce=400").on_value_change(self._paste)
            parts.upload("Or choose a file", imports.ACCEPTED, MOST_INPUT_BYTES >> 20, self._take).classes(
                "self-start"
            )
            self.account = ui.element("div").classes("rw-scrolling")
            self.joining = ui.checkbox(
                f"Put one of each on {safe(_side(editor, side).name)}", value=True
            ).props("dense")
            confirmation(box, "Import", self._keep)
        self._paste()

    def _paste(self) -> None:
        if (text := self.pasted.value or "").strip():
            self.latest.start(self._take(imports.pasted_name(text), text.encode(errors="replace")))

    async def _take(self, name: str, data: bytes) -> None:
        self.name, self.data, self.columns = name, data, {}
        await self._read()

    async def _read(self) -> None:
        self.preview = imports.Preview()
        with self.account.clear():
            ui.spinner(size="2rem").classes("self-center")
        self.preview = await background.call(
            imports.preview, self.data, self.name, self.editor.sheet.ruleset, self.columns
        )
        self.joining.value = len(self.preview.figures) <= 8
        with self.account.clear():
            self._columns()
            if self.preview.error:
                parts.problems(self.preview.error)
            self._entries()

    def _columns(self) -> None:
        def give(heading: str, field: str | None) -> None:
            self.columns = {key: each for key, each in (self.columns | {heading: field}).items() if each}
            self.latest.start(self._read())

        if self.preview.unmatched:
            parts.text("These headings name no field. Say which one each is for, if any.", classes="rw-small")
        with ui.element("div").classes("rw-inputs"):
            for heading in self.preview.unmatched:
                given = self.columns.get(heading)
                fields = self.preview.fields | (
                    {given: self.preview.fields.get(given, given)} if given else {}
                )
                select = ui.select(fields, label=safe(heading), value=given, with_input=True, clearable=True)
                select.on_value_change(lambda event, heading=heading: give(heading, event.value))

    def _entries(self) -> None:
        if not (imported := self.preview.imported):
            return

        def remarks(label: str, found: list[Remark]) -> None:
            for each in found[:_MOST_SHOWN]:
                parts.text(
                    f"{label}, {'row' if imported.by_row else 'line'} {each.line}: {each.message}",
                    classes="rw-small",
                )

        entries = list(imported.entries.values())
        whole = sum(not each.unread for each in entries)
        partly = f"{len(entries) - whole:,} with something not read, which is kept but not played"
        parts.text(f"Found {len(entries):,}: {'all read in full' if whole == len(entries) else partly}.")
        for entry in sorted(entries, key=lambda each: not each.unread)[:_MOST_SHOWN]:
            with parts.message(entry.name.replace("`", "'"), "warning" if entry.unread else "good"):
                remarks("Not read", entry.unread)
                remarks("Note", entry.notes)
                if entry.fields.get("replaces"):
                    parts.text("In this encounter it takes the place of the game's own.", classes="rw-small")
        remarks("Part of no figure", imported.stray)

    async def _keep(self) -> bool:
        if self.data and not (self.preview.imported or self.preview.error):
            parts.toast("It is still being read. Look it over, and then press Import.")
            return False
        if not (imported := self.preview.imported):
            raise self.preview.error or background.WorkError(
                "Nothing has been read yet: paste something, or choose a file."
            )
        editor, first = self.editor, next(iter(imported.entries.values()))
        path = Path(folder.free_name(first.name if len(imported.entries) == 1 else Path(self.name).stem))
        changes = [change(Revision.list_under, "include", editor.reference(path))]
        for each in self.preview.figures if self.joining.value else ():
            changes.append(_joining(editor, self.side, each, imported.entries[each].name))
        if kept := await editor.edit_with(path, imported.text, *changes):
            parts.toast(f"Saved as {path}, and now in this encounter's catalog.")
        return kept
