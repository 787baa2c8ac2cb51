"""One tab's view of a game in progress."""

import json
from pathlib import Path

from nicegui import ui

from rulewright.play.standing import Figure
from rulewright.play.typed_answers import MistakeError
from rulewright.web import folder, frame, parts
from rulewright.web.table import dialogs, hand, moves
from rulewright.web.table.board import Board
from rulewright.web.table.controls import box, shortcut
from rulewright.web.table.panels import Roster, StoryPanel, turn_order
from rulewright.web.table.question import QuestionCard
from rulewright.web.table.sitting import Move, Sitting

_KEYS = Path(__file__).with_name("keys.js").read_text(encoding="utf-8")
#: How often, in seconds, the file is looked at for answers that were given in a terminal.
_WATCH = 2.0


class TablePage:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._client = sitting, ui.context.client
        self.figures: dict[str, Figure] = {}
        self.selected: list[str] = []
        self._path = sitting.path
        ui.add_head_html(f"<script>{_KEYS}</script>")
        with box("tb-table") as self._table:
            self._toolbar()
            self._warnings = box("tb-slot tb-warnings")
            self._turns = box("tb-turns")
            self._roster = Roster(self._toggle)
            with box("rw-card tb-map") as self._map:
                self.board = Board(self)
            self._selection = box("tb-slot tb-selection")
            with box("tb-asking"):
                self.question = QuestionCard(self)
            self._story = StoryPanel()
        self._show([])
        sitting.watchers.append(self._show)
        self._client.on_delete(lambda: sitting.watchers.remove(self._show))
        ui.timer(_WATCH, self._follow, immediate=False)

    def _toolbar(self) -> None:
        encounter = self.sitting.game.run.encounter
        with box("tb-toolbar"):
            parts.text(encounter.name, "h1")
            self._saved = ui.label().classes("rw-muted rw-small")
            with box("rw-actions"):
                self._undo = ui.button("Undo", icon="undo", on_click=lambda: self.do(moves.undo))
                self._hand = ui.button("GM's hand", icon="back_hand", on_click=lambda: hand.HandDialog(self))
                players = ui.button("Players", icon="group", on_click=lambda: dialogs.players(self))
                survivors = ui.button("Survivors", icon="save", on_click=lambda: dialogs.survivors(self))
        for each in (shortcut(self._undo, "u"), shortcut(self._hand, "g"), players, survivors):
            each.props("outline dense padding='3px 10px'")

    async def do(self, move: Move, version: int | None = None, keep: bool = False) -> None:
        """A mistake is shown at the question. An answer drops the selection, unless it is to `keep`."""
        if not keep and self.selected:
            self.select([])
        try:
            said = await self.sitting.do(version, move)
        except MistakeError as mistake:
            self.question.object(str(mistake))
            self.board.survey()
        except parts.EXPECTED as error:
            # The button that was clicked may be gone by now, and with it the way to its page.
            with self._client.content:
                parts.complain(error)
        else:
            if said:
                with self._client.content:
                    parts.toast(said, "note")

    async def _follow(self) -> None:
        if self.sitting.changed_elsewhere:
            await self.sitting.do(None, lambda _: None)

    async def _toggle(self, figures: list[str]) -> None:
        """With no map, the list is where a target is picked."""
        view = self.sitting.view
        named = [each for each in (view.menu.options if view.menu else ()) if [each.figure] == figures]
        if named and not view.map:
            return await self.do(lambda game: game.answer(named[0].answer), view.version)
        others = [each for each in self.selected if each not in figures]
        return self.select(others if set(figures) <= set(self.selected) else [*others, *figures])

    def select(self, figures: list[str]) -> None:
        self.selected = figures
        self.board.show_figures()
        self._show_selection()

    def _show_selection(self) -> None:
        view = self.sitting.view
        self._roster.show(view.sides, view.turns.now, self.selected, self.sitting.game.saved.seats.sides)
        self.question.aim_at(self.selected[0] if len(self.selected) == 1 else "")
        with self._selection.clear():
            if self.selected:
                hand.selection_card(self)

    def _show(self, news: list[str]) -> None:
        view, sitting = self.sitting.view, self.sitting
        self.figures = {each.id: each for side in view.sides for each in side.figures}
        self.selected = [each for each in self.selected if each in self.figures]
        name = folder.name_of(sitting.path)
        self._saved.text = "Not saved" if sitting.unsaved else f"Saved in {name}"
        self._undo.set_enabled(view.can_undo)
        self._hand.set_enabled(view.menu is not None)
        self._table.props["data-mapped"] = view.map is not None
        self._map.set_visibility(view.map is not None)
        with self._turns.clear():
            turn_order(view.turns, view.sides)
        self.question.show(view)
        self.board.show(view)
        self._show_selection()
        self._story.show(view.story)
        with self._warnings.clear():
            for warning in view.warnings:
                with parts.message(warning, "warning"):
                    if warning.startswith(sitting.unsaved or "\0"):
                        ui.button("Download the game", on_click=self._download).props("outline dense")
        with self._client.content:
            for each in news:
                parts.toast(each, "warning")
        if sitting.path != self._path:
            # The game has moved to another file, and a reload must find it there.
            self._path = sitting.path
            self._client.run_javascript(
                f"history.replaceState(null, '', {json.dumps(frame.url('/table', name))})"
            )

    async def _download(self) -> None:
        if text := await self.sitting.peek(lambda game, _: game.saved.text()):
            ui.download.content(text, self.sitting.path.name)
