"""The parts of the Table that only show: the order of turns, the figures and the story."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from nicegui import ui

from rulewright.play.standing import Figure, SideStanding, Turns
from rulewright.web import parts
from rulewright.web.table.controls import box, button, resources

#: How many are named in the order of turns, and how many lines of the story are shown at first.
_MOST_IN_ORDER, _MOST_LINES = 30, 400


def turn_order(turns: Turns, sides: list[SideStanding]) -> None:
    """From whoever acts now. Those who have had their turn come last."""
    known = {each.id: (each.name, each.side) for side in sides for each in side.figures}
    known |= {side.id: (side.name, number) for number, side in enumerate(sides)}
    roles = {"now": [turns.now], "next": turns.waiting[:1], "later": turns.waiting[1:], "done": turns.done}
    order = [(role, *known[each]) for role, ids in roles.items() for each in ids if each in known]
    parts.text(" · ".join(turns.headings), "h2")
    with box("tb-order", "ol").props('aria-label="The order of turns"'):
        for role, name, side in order[:_MOST_IN_ORDER]:
            parts.text(name[:1].upper() + name[1:], "li", f"side-{side % 8}").props["data-turn"] = role


class Roster:
    """Each side and its figures. Only the rows that change are drawn again."""

    def __init__(self, on_pick: Callable[[list[str]], object]) -> None:
        self._on_pick, self._element = on_pick, box("rw-card tb-roster", "section")
        self._element.props("aria-label=Figures")
        self._cast: object = None
        self._rows: dict[str, tuple[object, ui.element]] = {}

    def show(
        self, sides: list[SideStanding], now: str, selected: Collection[str], by_hand: Collection[str]
    ) -> None:
        """What the computer's figures have left to spend is shown only when they act or are selected."""
        cast = [(side.name, side.particulars, [each.id for each in side.figures]) for side in sides]
        if cast != self._cast:
            self._cast = cast
            self._lay_out(sides)
        for figure in (each for side in sides for each in side.figures):
            if (
                by_hand
                and sides[figure.side].id not in by_hand
                and figure.id != now
                and figure.id not in selected
            ):
                figure = replace(figure, resources=[])
            (drawn, row), state = self._rows[figure.id], (figure, figure.id == now, figure.id in selected)
            if drawn != state:
                self._rows[figure.id] = state, row
                row.props.update({"aria-current": state[1], "aria-pressed": state[2]})
                row.props["data-health"] = figure.health
                with row.clear():
                    _figure(figure)

    def _lay_out(self, sides: list[SideStanding]) -> None:
        self._rows = {}
        with self._element.clear():
            for number, side in enumerate(sides):
                with box(f"tb-side side-{number % 8}"):
                    with box("tb-side-name"):
                        parts.text(side.name[:1].upper() + side.name[1:], "h3")
                        parts.text(", ".join(side.particulars), "span", "rw-muted")
                        ids = [each.id for each in side.figures]
                        button("Select all", partial(self._on_pick, ids), "tb-quiet")
                    for each in ids:
                        row = box("tb-figure", "button").on("click", partial(self._on_pick, [each]), args=[])
                        row.props.update({"type": "button", "data-figure": each})
                        self._rows[each] = None, row


def _figure(figure: Figure) -> None:
    with box("tb-headline"):
        parts.text(figure.name, "b")
        parts.text(" · ".join(figure.particulars), "small")
        parts.text(figure.headline, "span")
    if figure.gauge is not None and figure.health < 2:
        box(f"tb-gauge {'tb-low' * (figure.gauge <= 0.5)}").style(f"--level: {figure.gauge:.0%}")
    if tags := [*filter(None, [figure.state]), *figure.conditions.values()]:
        with box("tb-conditions"):
            for tag in tags:
                parts.text(tag, "span", "rw-tag")
    if figure.resources:
        resources(figure.resources)


class StoryPanel:
    """It stays scrolled to its end, and marks what the last answer led to."""

    def __init__(self) -> None:
        with box("rw-card tb-story", "section").props("tabindex=0 aria-label=Story"):
            self._element = box("tb-lines").props("role=log")
        self._told: list[tuple[int, str, str]] = []
        self._most = _MOST_LINES

    def show(self, story: list[tuple[int, str, str]]) -> None:
        shared = len(self._told)
        if story[:shared] != self._told or not shared or len(story) - shared > self._most:
            self._told = story
            self._retell()
        elif story[shared:]:
            self._told = story
            self._tell(story[shared:], "tb-fresh")

    def _retell(self) -> None:
        with self._element.clear():
            if len(self._told) > self._most:
                button("Show what came before", self._show_more, "tb-quiet")
        self._tell(self._told[-self._most :], "")

    def _show_more(self) -> None:
        self._most += _MOST_LINES
        self._retell()

    def _tell(self, lines: list[tuple[int, str, str]], classes: str) -> None:
        with self._element, box(classes):
            for level, text, sort in lines:
                parts.text(text, "p", f"tb-{sort}").style(f"--level: {max(level - 1, 0)}")
