"""The card that asks: the question as buttons, or else how the fight ended or why it cannot go on."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from nicegui import ui

from rulewright.language.formatting import counted, proper_name
from rulewright.play import wording
from rulewright.play.game import Game
from rulewright.play.hint import USUAL_SECONDS, hint
from rulewright.play.menu import Menu, Option, aimed_at, in_words
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.measuring.hints import verdict
from rulewright.source.diagnostics import RulesError
from rulewright.web import frame, parts
from rulewright.web.table import dialogs, moves
from rulewright.web.table.controls import box, button, resources, shortcut
from rulewright.web.table.sitting import Move, View

if TYPE_CHECKING:
    from rulewright.web.table.page import TablePage

#: More answers than this are typed; and more points than that are picked on the map alone.
_MOST_BUTTONS, _MOST_POINTS = 80, 4
#: Up to so many answers have their notes written out under them.
_MOST_EXPLAINED = 6
#: In seconds. An answer breaks it off.
_LONG_HINT = 20
#: A chance from fewer fights than this is not worth showing.
_FEWEST_FIGHTS = 5


class QuestionCard:
    def __init__(self, page: "TablePage") -> None:
        self.page, self._card = page, box("rw-card tb-question", "section").props("aria-label=Question")
        self._hinting, self._aiming = parts.Latest(), parts.Latest()

    def show(self, view: View) -> None:
        self._hinting.cancel()
        self._aiming.cancel()
        self._view = view
        self._card.props["data-version"] = view.version
        with self._card.clear():
            if view.menu:
                self._heading(view.menu)
                self._suggest(view.menu)
            self._mistake, self._advice, self._aimed = box("tb-slot"), box("tb-slot"), box("tb-slot")
            if view.menu:
                self._ask(view.menu)
            elif view.difference:
                self._changed(view.difference)
            elif view.fault:
                self._stuck(view.fault)
            else:
                self._ended(view.outcome)

    def object(self, why: str) -> None:
        with self._mistake.clear():
            parts.message(" ".join(each[:1].upper() + each[1:] for each in _sentences(why)), "error")

    def _move(self, move: Move) -> Callable[[], Any]:
        return partial(self.page.do, move, self._view.version)

    def _answer(self, answer: Any) -> Callable[[], Any]:
        return self._move(lambda game: game.answer(answer))

    def _heading(self, menu: Menu) -> None:
        figure = self.page.figures.get(menu.who)
        places = {each.id: number for number, each in enumerate(self._view.sides)}
        side = figure.side if figure else places.get(menu.who)
        with box("tb-asked neutral" if side is None else f"tb-asked side-{side % 8}"):
            box("rw-swatch", "span")
            parts.text(menu.asked, "h2")
            parts.text(figure.headline if figure else "", "span", "rw-muted")
        if figure and figure.resources and menu.sort != "roll":
            resources(figure.resources)
        with box("tb-prompt"):
            parts.text(menu.begun, classes="rw-muted")
            parts.text(menu.title, "h3")
            for note in menu.notes:
                parts.prose(note, "rw-muted rw-small rw-clamp")

    def _suggest(self, menu: Menu) -> None:
        by_chance = menu.sort in ("roll", "chance")
        if by_chance or menu.suggestion:
            label = f"Let the computer {'roll' if menu.sort == 'roll' else 'draw'}" if by_chance else ""
            take = self._move(Game.take_suggestion)
            button(label or menu.suggestion, take, "tb-suggestion" + " tb-advised" * (not by_chance), "Enter")

    def _ask(self, menu: Menu) -> None:
        on_map = menu.wants_point and self._view.map is not None
        if on_map:
            parts.text(
                f"{'Or pick' if menu.suggestion else 'Pick'} a square on the map.",
                classes="rw-muted rw-small",
            )
        self._options(menu.groups, skip_points=on_map and len(menu.options) > _MOST_POINTS)
        if menu.sort == "trigger" and self._view.turns.waiting and menu.who == self._view.turns.now:
            with box("tb-options"):
                for each in menu.options:
                    move = partial(moves.answer_for_all, answer=each.answer)
                    button(f"{each.label} for the whole side", self._move(move), "tb-quiet")
        self._entry(menu, prominent=bool(menu.wanted) and not on_map)
        with box("tb-footer"):
            if menu.begun:
                button("Back", self._move(moves.back), "tb-quiet", "Escape")
            if menu.sort not in ("roll", "chance"):
                tip = "The chance to win after each answer"
                button("Hint", lambda: self._hinting.start(self._hint()), "tb-quiet", "h", tip)
            if menu.suggestion:
                tip = "Take each suggestion for the rest of this turn"
                button("Finish turn", self._move(moves.finish_turn), "tb-quiet", "t", tip)
            tip = "Tactics and the computer's dice play the rest of the round"
            button("Finish round", self._move(Game.auto), "tb-quiet", "r", tip)
            button("Why?", partial(dialogs.why, self.page), "tb-quiet", "w", "Why this is asked and offered")

    def _options(
        self, groups: dict[str, list[Option]], skip_points: bool = False, keyed: bool = True
    ) -> None:
        menu, shown = self._view.menu, 0
        assert menu
        every = [each for group in groups.values() for each in group]
        # A number key must never pick an answer that is another number.
        keyed &= not any(each.label.lstrip("-")[:1].isdecimal() for each in every)
        explained = keyed and menu.sort != "action" and len(every) <= _MOST_EXPLAINED
        explained &= any(each.note for each in every)
        for heading, group in groups.items():
            options = [each for each in group if not (skip_points and each.point)][: _MOST_BUTTONS - shown]
            with box("tb-group"):
                parts.text(heading, classes="tb-label")
                with box(
                    f"tb-options {'tb-explained' * explained} {'tb-faces' * (menu.sort == 'roll')}"
                ) as row:
                    row.style(f"--across: {next((n for n in (5, 6, 4) if len(options) % n == 0), 5)}")
                    for each in options:
                        shown += 1
                        key = "p" if each.answer == "pass" else str(shown) if keyed and shown < 10 else ""
                        self._option(each, key, explained)
        if shown == _MOST_BUTTONS < len(every):
            parts.text(f"And {len(every) - shown:,} more: type one.", classes="rw-muted rw-small")

    def _option(self, option: Option, key: str, explained: bool) -> None:
        classes = "tb-suggested" * option.suggested
        with button(option.label, self._answer(option.answer), classes, key, option.note) as made:
            if explained:
                parts.text(option.note, "small", "rw-clamp")
        if self._view.menu and self._view.menu.sort != "roll":
            self._previewing(made, option.answer)

    def _previewing(self, element: ui.element, answer: Any) -> None:
        if self._view.map:
            for event, shown in (("mouseenter", answer), ("focus", answer), ("mouseleave", None)):
                element.on(event, partial(self.page.board.preview, shown), args=[])

    def _entry(self, menu: Menu, prominent: bool) -> None:
        """Whatever the terminal takes as an answer."""
        thrown = Counter[str]()

        def count(symbol: str) -> None:
            if not field.value:
                thrown.clear()
            thrown[symbol] += 1
            field.value = ", ".join(f"{number} {name}" for name, number in thrown.items())

        async def send() -> None:
            line = field.value.strip()
            await self._move(lambda game: game.answer_typed(line) if line else game.take_suggestion())()

        if menu.symbols:
            parts.text("Tap each symbol that shows", classes="tb-label")
            with box("tb-options"):
                for symbol in menu.symbols:
                    button(proper_name(symbol), partial(count, symbol))
                button("Nothing", self._move(lambda game: game.answer_typed("nothing")))
        with box(f"tb-entry {'tb-wanted' * prominent}"):
            field = ui.input(placeholder="" if prominent else "Or type an answer (press /)")
            field.props('aria-label="Your answer" autocomplete=off').on("keydown.enter", send, args=[])
            field.on("keydown.esc", js_handler="event => event.target.blur()")
            shortcut(button("OK", send), "submit").props.pop("data-key-name")
        if prominent:
            parts.prose(menu.wanted, "rw-muted rw-small")

    def aim_at(self, figure: str) -> None:
        """Offer what can be done to a figure, or to nobody any more."""
        self._aimed.clear()
        self._aiming.cancel()
        if figure and self._view.menu and self._view.menu.sort == "action":
            self._aiming.start(self._aim(figure))

    async def _aim(self, figure: str) -> None:
        def look(game: Game, _: object) -> dict[str, list[Option]]:
            with game.fight.looking():
                return aimed_at(game, figure)

        if (groups := await self.page.sitting.peek(look)) is not None:
            with self._aimed, box("tb-inset"):
                name = self.page.figures[figure].name
                if groups:
                    parts.text(f"At {name}", "h4")
                else:
                    parts.text(f"Nothing can be aimed at {name} just now.", classes="rw-muted rw-small")
                self._options(groups, keyed=False)

    async def _hint(self, seconds: float = USUAL_SECONDS) -> None:
        def look(game: Game, wanted: Callable[[], bool]) -> dict[str, Any]:
            def watch(_: object) -> None:
                if not wanted():
                    raise MistakeError("The hint was broken off.")

            data, whole = hint(game, seconds=seconds, watch=watch), game.fight.pending
            assert whole
            with game.fight.looking():
                for each in data["answers"]:
                    each["label"] = in_words(game, whole, each["answer"]) if each["label"] else ""
            return data

        with self._advice.clear(), box("tb-inset"):
            parts.text("Playing on from here…", classes="rw-muted")
            ui.linear_progress(show_value=False).props("indeterminate rounded")
            button("Cancel", self._drop_hint, "tb-quiet")
        try:
            data = await self.page.sitting.peek(look)
        except MistakeError as error:
            data = None
            self.object(str(error))
        self._advice.clear()
        if data:
            with self._advice, box("tb-inset tb-hint"):
                self._chances(data)

    def _drop_hint(self) -> None:
        self._hinting.cancel()
        self._advice.clear()

    def _chances(self, data: dict[str, Any]) -> None:
        parts.text(f"The chance to win for {data['name']}", "h4")
        for each in filter(lambda each: each["label"] and each["runs"] >= _FEWEST_FIGHTS, data["answers"]):
            classes = "tb-suggested" * each["suggested"] + " tb-worse" * each["clearly_worse"]
            with button(each["label"], self._answer(each["answer"]), classes) as made:
                parts.text(f"{each['estimate']:.0%}", "b")
                parts.text(f"{each['low'] * 100:.0f}–{each['high']:.0%}", "small")
            made.style(f"--level: {each['estimate']:.0%}")
            self._previewing(made, each["answer"])
        parts.text(f"{verdict(data)} From {counted(data['runs'], 'fight')}.", classes="rw-muted rw-small")
        button("Think longer", lambda: self._hinting.start(self._hint(_LONG_HINT)), "tb-quiet")

    def _ended(self, outcome: str) -> None:
        parts.text("The fight is over", classes="tb-label")
        parts.text(outcome, "h2")
        parts.text("Keep those who came through for the next encounter, as they are.", classes="rw-muted")
        button("Save the survivors", partial(dialogs.survivors, self.page), "tb-suggestion")
        parts.link_button("Play another fight", frame.url("/table"))

    def _stuck(self, fault: Exception) -> None:
        parts.text("The game cannot go on from here", "h2")
        if isinstance(fault, RulesError):
            parts.problems(fault)
        else:
            parts.message(str(fault), "error")
        parts.text("Every answer is kept. Undo, or mend the file and try again.", classes="rw-muted")
        button("Try again", self._move(lambda _: self.page.sitting.reopen()), "tb-suggestion")

    def _changed(self, where: str) -> None:
        parts.text("This game would go differently now", "h2")
        parts.message(f"{wording.RULES_CHANGED} {where}", "warning")
        about = (
            "This is how it would stand with every answer that still fits. Its file is untouched: to go on"
        )
        parts.text(f"{about} from where you stopped, put the rules back.", classes="rw-muted")
        for label, go_back in (("Go on from here", False), ("Play on from where it differs", True)):
            button(label, self._move(partial(moves.accept_changes, go_back=go_back)))


def _sentences(lines: str) -> list[str]:
    return [each if each[-1] in ".?!" else f"{each}." for each in lines.splitlines() if each]
