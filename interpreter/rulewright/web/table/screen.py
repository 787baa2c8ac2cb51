"""The Table's route: a fight to pick, who plays it, and then the game."""

from pathlib import Path

from nicegui import ui

from rulewright.play.loading import is_saved_game
from rulewright.play.saved_game import Seats
from rulewright.play.typed_answers import MistakeError
from rulewright.source.diagnostics import Findings
from rulewright.source.files import Files
from rulewright.web import background, folder, frame, parts
from rulewright.web.battlemap import MapWidget
from rulewright.web.table import dialogs, sitting
from rulewright.web.table.controls import box
from rulewright.web.table.page import TablePage
from rulewright.web.table.programme import programme


@frame.screen("/table", wide=True, css=Path(__file__).with_name("table.css"))
async def build(file: str) -> None:
    if not file:
        return await _choose()
    frame.carry(file, "/table")
    if not await sitting.in_thread(lambda: is_saved_game(file, Files(Findings()))):
        frame.carry(file, "/encounters", "/measure")
        return await _set_up(file)
    try:
        TablePage(await sitting.resume(file))
    except MistakeError as mistake:
        raise background.WorkError(str(mistake)) from None
    return None


async def _choose() -> None:
    own = await background.call(folder.listing)
    saved = [each for each in own if each.sort == "saved game"]
    lists = {
        "Go on with a game": sorted(saved, key=lambda each: -Path(each.name).stat().st_mtime),
        "Begin one of your encounters": [each for each in own if each.sort == "encounter"],
        "Try an example": [each for each in folder.examples() if each.sort == "encounter"],
    }
    with box("tb-lobby"):
        parts.title("Table", "Run a fight with your players. Every answer is saved as it is given.")
        for heading, entries in lists.items():
            if entries:
                with parts.section(heading):
                    parts.file_list(entries, lambda entry: frame.url("/table", entry.name))


async def _set_up(file: str) -> None:
    async def begin() -> None:
        start.props("loading")
        try:
            seats, typed = read(), seed.value.strip()
            if typed and not (typed.isascii() and typed.isdecimal() and len(typed) < 19):
                raise MistakeError("A seed is a whole number.")
            opened = await sitting.begin(
                file,
                seed=int(typed) if typed else None,
                sides=seats.sides,
                real_dice=seats.real_dice,
                survivors=dialogs.survivors_path(kept.value) if kept.value.strip() else None,
            )
            if opened.unsaved:
                raise MistakeError(opened.unsaved)
            frame.go("/table", folder.name_of(opened.path))
        except (MistakeError, *parts.EXPECTED) as error:
            start.props(remove="loading")
            with slot.clear():
                if isinstance(error, MistakeError):
                    parts.message(str(error).replace(" with --save", ""), "error")
                else:
                    parts.problems(error)

    fight = await background.call(programme, file)
    with box("tb-lobby"):
        parts.title(fight.name, fight.text)
        with box("tb-setup"):
            with parts.card():
                read = dialogs.seats_form(fight.sides, Seats())
                with box("tb-fields"):
                    kept = ui.input("File for the survivors", placeholder="optional").props("stack-label")
                    seed = ui.input("Seed for the dice", placeholder="optional").props("stack-label")
                    parts.seed_help(seed)
                slot = box("tb-slot")
                start = ui.button("Begin", icon="play_arrow", on_click=begin).props("autofocus")
            if fight.map:
                with parts.card():
                    MapWidget().show(fight.map)
