"""The Table's dialogs: who is played by hand, the survivors, why, and a figure's sheet."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from nicegui import ui

from rulewright.language.formatting import plain_words
from rulewright.play import standing, wording
from rulewright.play.game import Game
from rulewright.play.saved_game import Seats
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.terminal import safe
from rulewright.source.files import SUFFIXES
from rulewright.web import folder, parts
from rulewright.web.table import moves
from rulewright.web.table.controls import box

if TYPE_CHECKING:
    from rulewright.web.table.page import TablePage

_MOST_NAMED = 12


def seats_form(sides: dict[str, tuple[str, list[str]]], seats: Seats) -> Callable[[], Seats]:
    """Gives what reads it."""
    parts.text("Who is played by hand?", "h3")
    parts.text("Tactics and the computer's dice play the rest.", classes="rw-muted rw-small")
    ticks, about_gm = {}, ["Questions and rolls that belong to no side"]
    for number, (side, (name, members)) in enumerate({**sides, "gm": ("The GM", about_gm)}.items()):
        with box(f"tb-seat {'neutral' if side == 'gm' else f'side-{number % 8}'}"):
            label = safe(name[:1].upper() + name[1:])
            ticks[side] = ui.checkbox(label, value=not seats.sides or side in seats.sides).props("dense")
            more = f" and {len(members) - _MOST_NAMED:,} more" * (len(members) > _MOST_NAMED)
            parts.text(", ".join(members[:_MOST_NAMED]) + more, classes="rw-muted rw-small")
    real_dice = ui.switch("We roll real dice, and enter what they show", value=seats.real_dice)

    def read() -> Seats:
        played = tuple(side for side, tick in ticks.items() if tick.value)
        if not played:
            raise MistakeError("Tick at least one. With only the GM, the fight plays itself.")
        return Seats(() if len(played) == len(ticks) else played, real_dice.value)

    return read


def survivors_path(typed: str) -> Path:
    name = typed.strip()
    return Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")


def _finish(page: "TablePage", dialog: ui.dialog, label: str, move: Callable[[Game], str | None]) -> None:
    """A dialog's buttons. It stays open at a mistake."""

    async def go() -> None:
        confirm.props("loading")
        try:
            if said := await page.sitting.do(None, move):
                parts.toast(said)
            dialog.close()
        except (MistakeError, OSError) as mistake:
            with slot.clear():
                parts.message(str(mistake).replace(" with --save", ""), "error")
        finally:
            confirm.props(remove="loading")

    slot = box("tb-slot")
    with box("rw-actions"):
        ui.button("Cancel", on_click=dialog.close).props("flat")
        confirm = ui.button(label, on_click=go)


def players(page: "TablePage") -> None:
    def move(game: Game) -> None:
        game.saved.seats = read()
        if not game.difference:
            game.back_to(len(game.saved.steps))

    dialog, body = parts.dialog("")
    with body:
        sides = {each.id: (each.name, [who.name for who in each.figures]) for each in page.sitting.view.sides}
        read = seats_form(sides, page.sitting.game.saved.seats)
        _finish(page, dialog, "Play on", move)


def survivors(page: "TablePage") -> None:
    sitting = page.sitting

    def move(game: Game) -> str:
        if not name.value.strip():
            raise MistakeError("Name a file.")
        path = survivors_path(name.value)
        if not game.saved.survivors or game.saved.survivors.path != path:
            sitting.reopen(survivors=path)
        if sitting.game.difference or sitting.game.fault or not sitting.game.saved.survivors:
            raise MistakeError("The game must be saved, and fit its rules, before its survivors can be.")
        return moves.keep_survivors(sitting.game, not sitting.unsaved)

    planned = sitting.game.saved.survivors
    dialog, body = parts.dialog("Save the survivors")
    with body:
        parts.prose(
            "Those of the sides that are played by hand are kept, with what lasts of their state. "
            "List the file under the next encounter's `include`."
        )
        name = ui.input("File", value=str(planned.path) if planned else folder.free_name("survivors"))
        _finish(page, dialog, "Save", move)


async def why(page: "TablePage") -> None:
    def look(game: Game, _: object) -> list[str]:
        with game.fight.looking():
            return list(wording.reasons(game.pending, game.suggestion)) if game.pending else []

    if reasons := await page.sitting.peek(look):
        dialog, body = parts.dialog("Why this is asked, and what is on offer")
        with body.classes("tb-dialog"):
            for reason in reasons:
                parts.prose(reason[:1].upper() + reason[1:], "rw-small")
            _close(dialog)


async def sheet(page: "TablePage", figure: str) -> None:
    def look(game: Game, _: object) -> dict[str, str]:
        with game.fight.looking():
            return standing.sheet(game.fight.by_id[figure])

    if fields := await page.sitting.peek(look):
        dialog, body = parts.dialog(page.figures[figure].name)
        with body.classes("tb-dialog"):
            with box("tb-sheet", "dl"):
                for name, value in fields.items():
                    with box(""):
                        parts.text(plain_words(name), "dt")
                        parts.text(value, "dd")
            _close(dialog)


def _close(dialog: ui.dialog) -> None:
    with box("rw-actions"):
        ui.button("Close", on_click=dialog.close)
