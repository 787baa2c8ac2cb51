"""The Encounters screen: pick one or start one; then who is in it, where, and who would win."""

from pathlib import Path

from nicegui import ui

from rulewright.encounters.revision import Revision, blank_encounter
from rulewright.reports.terminal import safe
from rulewright.rules.formats import NEWEST
from rulewright.source import saving
from rulewright.source.editing import read_tree
from rulewright.web import background, creating, folder, frame, parts
from rulewright.web.encounters import roster
from rulewright.web.encounters.editor import Editor, change
from rulewright.web.encounters.forms import confirmation, fill_in, icon_button
from rulewright.web.encounters.ground import Ground
from rulewright.web.encounters.inputs import Input
from rulewright.web.encounters.odds import Odds

_LOOK_SECONDS = 2


@frame.screen("/encounters", css=Path(__file__).with_name("screen.css"))
async def encounters(file: str) -> None:
    if not file:
        await _choose()
        return
    opened = folder.OpenFile(file)
    if "play" in read_tree(opened.text, file).values:
        with parts.empty(
            "casino", "This is a saved game", "Its figures are changed at the table, by the GM's hand."
        ):
            parts.link_button("Open it at the table", frame.url("/table", file), primary=True)
        return
    heading = ui.element("div").classes("rw-section")
    editor = Editor(opened, Odds())
    await editor.open()
    with ui.element("div").classes("rw-prep"):
        left = ui.element("div").classes("rw-section")
        with ui.element("div").classes("rw-section"):
            ground, below = Ground(editor), ui.element("div").classes("rw-section")

    def draw() -> None:
        for area, fill in ((heading, _heading), (left, roster.sides), (below, roster.rules)):
            with area.clear():
                fill(editor)
        ground.draw()

    draw()
    editor.redraw, editor.odds.on_settled = draw, editor.catalog
    ui.timer(_LOOK_SECONDS, editor.follow_the_disk)


def _heading(editor: Editor) -> None:
    sheet, name = editor.sheet, editor.file.name
    words = [
        Input("name", "Name", written=sheet.title),
        Input("text", "What it is about", written=sheet.text),
    ]
    with parts.title(sheet.title, sheet.text):
        icon_button("edit", "Rename", lambda: fill_in(editor, "Name this encounter", [("", (), words)]))
        icon_button("undo", "Undo", editor.undo).set_enabled(bool(editor.earlier))
        parts.link_button("As text", frame.url("/rules", name), "code")
        parts.link_button("Measure", frame.url("/measure", name), "insights")
        parts.link_button("Play", frame.url("/table", name), "casino", primary=True)
    with ui.element("div").classes("rw-line flex-wrap rw-muted rw-small"):
        parts.text(sheet.game, "span", "rw-tag")
        own = f"Each change is saved at once, in {name}."
        parts.text(
            "This is an example: your first change makes a copy of it." if editor.file.read_only else own
        )
        if sheet.format < NEWEST:
            parts.text("It uses the game as first released, without what has been added since.")
            update = ui.button(
                "Use today's rules",
                on_click=lambda: editor.edit(change(Revision.set, (), {"format": NEWEST})),
            )
            update.props("flat dense padding='0 6px'")
    if editor.fault:
        parts.message(
            "The file was changed elsewhere, and has a fault. This is how it was before.", "warning"
        )
        parts.problems(editor.fault)
    elif sheet.stale:
        with parts.message("Its `script` or `expect` does not fit, which matters only to a test.", "warning"):
            parts.problems(sheet.stale[:3])


async def _choose() -> None:
    entries = [*await background.call(folder.listing), *folder.examples()]
    rulesets = {each.name: each for each in entries if each.sort == "ruleset"}
    games = [rulesets[name] for name in creating.games(entries)]
    usual = creating.usual_game(entries)
    with parts.title("Encounters", "Who fights whom, where, and under which rules."):
        ui.button("New encounter", icon="add", on_click=lambda: _new(games, usual))
    found = [each for each in entries if each.sort == "encounter"]
    with parts.section("Yours"):
        if own := [each for each in found if not each.shipped]:
            parts.file_list(own, lambda each: frame.url("/encounters", each.name))
        else:
            parts.empty("groups", "None yet", "Start a new one, or change a copy of an example.")
    with parts.section("Examples"):
        parts.file_list(
            (each for each in found if each.shipped), lambda each: frame.url("/encounters", each.name)
        )
    if frame.query("new"):
        _new(games, frame.query("new"))


def _new(games: list[folder.Entry], first: str) -> None:
    async def create() -> bool:
        title = name.value.strip() or "New encounter"
        saving.create(Path(file := folder.free_name(title)), blank_encounter(title, game.value))
        frame.go("/encounters", file)
        return True

    box, body = parts.dialog("New encounter")
    titles, texts = (
        {each.name: safe(each.title) for each in games},
        {each.name: safe(each.text) for each in games},
    )
    with body:
        name = ui.input("Name").props("autofocus")
        game = ui.select(titles, label="Game", value=first if first in titles else games[0].name)
        ui.label().classes("rw-muted rw-small").bind_text_from(game, "value", texts.get)
        name.on("keydown.enter", confirmation(box, "Create", create))
