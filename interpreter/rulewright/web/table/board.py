"""The map at the Table: what it picks out for the question at hand, and what a click or a drag means."""

import asyncio
from dataclasses import replace
from math import floor
from typing import TYPE_CHECKING, Any

from rulewright.maps.grid import Point
from rulewright.play.game import Game
from rulewright.play.menu import answer_at
from rulewright.play.preview import Outcome, reach
from rulewright.reports.map_view import Cell
from rulewright.web import parts
from rulewright.web.battlemap import MapWidget, Marks
from rulewright.web.table import moves
from rulewright.web.table.sitting import View

if TYPE_CHECKING:
    from rulewright.web.table.page import TablePage

#: Seconds. Whoever answers at once, or sweeps over the buttons, is not kept waiting by a preview.
_PAUSE = 0.12


class Board:
    def __init__(self, page: "TablePage") -> None:
        self.page = page
        self.widget = MapWidget(self._square, self._token, self._dragged, self._hovered)
        self._marks, self._usual = Marks(), Outcome()
        self._pointing = False
        self._surveying, self._previewing = parts.Latest(), parts.Latest()

    def show(self, view: View) -> None:
        self._view, menu = view, view.menu
        self.show_figures()
        self._previewing.cancel()
        self._marks, self._usual, self._pointing = Marks(view.turns.now), Outcome(), False
        if menu and view.map:
            self._marks = Marks(
                menu.who,
                [each.figure for each in menu.options if each.figure],
                suggested=self._cell(menu.aim) if isinstance(menu.aim, tuple) else menu.aim,
                reach=[self._cell(each.point) for each in menu.options if each.point],
                aiming=menu.wants_point,
            )
        self._draw(self._usual)
        self.survey()

    def show_figures(self) -> None:
        gauges = {each.id: each.gauge for each in self.page.figures.values() if each.gauge is not None}
        self.widget.show(self._view.map, self.page.selected, gauges)

    def _cell(self, point: Point) -> Cell:
        assert self._view.map
        x, y = self._view.map.place(point)
        return floor(x), floor(y)

    def _draw(self, outcome: Outcome) -> None:
        self.widget.highlight(replace(self._marks, caption=self._caption(), **vars(outcome)))

    def _caption(self) -> str:
        menu, squares = self._view.menu, "a green square" if self._marks.reach else "a square"
        if menu and menu.wants_point:
            return f"Pick {squares}."
        if menu and menu.sort == "action":
            return "Pick a figure to aim at" + (f", or {squares} to go to." if self._marks.reach else ".")
        return "Pick a figure with a green ring." if self._marks.targets else ""

    def survey(self) -> None:
        """Once the question is on the page: which squares may be picked, and what tactics would do."""
        self._surveying.start(self._survey())

    async def _survey(self) -> None:
        menu, ground, sitting = self._view.menu, self._view.map, self.page.sitting
        if not (menu and ground) or menu.sort in ("roll", "chance"):
            return
        await asyncio.sleep(_PAUSE)
        if menu.suggestion:
            self._usual = await sitting.preview(sitting.game.suggestion) or Outcome()
        if not self._marks.reach:
            self._marks.reach = await sitting.peek(lambda game, wanted: reach(game, ground, wanted)) or []
        # A tap on a square would move whoever acts, so a finger points first.
        self._marks.aiming |= bool(self._marks.reach)
        if not self._pointing:
            self._draw(self._usual)

    def preview(self, answer: Any) -> None:
        """Show what an answer would do; with None, what the suggestion would."""

        async def show() -> None:
            await asyncio.sleep(_PAUSE / 3)
            self._draw(await self.page.sitting.preview(answer) or Outcome())

        self._pointing = answer is not None
        if self._pointing:
            self._previewing.start(show())
        else:
            self._previewing.cancel()
            self._draw(self._usual)

    async def _hovered(self, point: Any, figure: str | None) -> None:
        if answer := self._naming(figure):
            self.preview(answer)
        elif isinstance(point, tuple) and self._cell(point) in self._marks.reach:
            self.preview(await self.page.sitting.peek(lambda game, _: self._answer_at(game, point)))
        elif self._pointing:
            self.preview(None)

    def _naming(self, figure: str | None) -> Any:
        options = self._view.menu.options if self._view.menu and figure else []
        return next((each.answer for each in options if each.figure == figure), None)

    def _answer_at(self, game: Game, point: Point) -> Any:
        """With no map, a listed point need not be the middle of its square."""
        listed = (each for each in (self._view.menu.options if self._view.menu else ()) if each.point)
        near = (each.answer for each in listed if each.point and self._cell(each.point) == self._cell(point))
        with game.fight.looking():
            return next(near, None) or answer_at(game, point)

    async def _square(self, point: Any) -> None:
        menu = self._view.menu
        if not (menu and isinstance(point, tuple)) or (self.page.selected and not menu.wants_point):
            self.page.select([])
        elif menu.wants_point or self._cell(point) in self._marks.reach:
            await self.page.do(lambda game: game.answer(self._answer_at(game, point)), self._view.version)

    async def _token(self, figure: str) -> None:
        menu = self._view.menu
        if answer := self._naming(figure):
            await self.page.do(lambda game: game.answer(answer), self._view.version)
        elif menu and menu.wants_point and self._view.map:
            token = next(each for each in self._view.map.tokens if each.id == figure)
            await self._square(self._view.map.point(floor(token.x), floor(token.y)))
        else:
            self.page.select([] if self.page.selected == [figure] else [figure])

    async def _dragged(self, figure: str, point: Any) -> None:
        """Whoever is asked moves by the rules, if those have a move to any point. Others are put there."""
        menu = self._view.menu

        def move(game: Game) -> None:
            asked = menu and menu.who == figure and menu.sort == "action" and isinstance(point, tuple)
            if asked and (answer := self._answer_at(game, point)):
                return game.answer(answer)
            return moves.put(game, figure, point)

        if menu:
            await self.page.do(move, self._view.version)
