"""The chance to win, which follows each change."""

from collections.abc import Callable
from pathlib import Path

from nicegui import ui

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, shown
from rulewright.reports.measuring.wording import number, percent
from rulewright.reports.outline import left_out_line
from rulewright.web import background, parts
from rulewright.web.measure import replays
from rulewright.web.measure.work import first_look


class Odds:
    def __init__(self) -> None:
        self.card = parts.card().classes("rw-odds").props("aria-label='The chance to win'")
        #: Called when the figures have settled, and the workers are free.
        self.on_settled: Callable[[], object] = lambda: None
        self._latest, self._measured = parts.Latest(), (Path(), "")
        with self.card:
            self._figures, self._notes = ui.element("div").classes("rw-odds-figures"), ui.element("div")
        self._omissions: Data = {}
        self._wait("Playing the first fights…")

    def measure(self, path: Path, text: str) -> None:
        if (path, text) != self._measured:
            self._measured = path, text
            self.card.props("aria-busy=true data-state=stale")
            self._latest.start(self._follow(path, text))

    async def _follow(self, path: Path, text: str) -> None:
        try:
            async for data in background.stream(first_look, str(path), text):
                self.card.props("data-state=playing")
                if data:
                    self._draw(data)
                else:
                    self._wait("Put figures on two sides to see who would win.")
        except parts.EXPECTED as error:
            with self._figures.clear():
                replays.failure(error)
        self.card.props("aria-busy=false data-state=settled")
        self.on_settled()

    def _wait(self, words: str) -> None:
        self._show_omissions({})
        with self._figures.clear():
            parts.text("Chance to win", "h3")
            ui.element("div").classes("rw-share")
            parts.text(words, classes="rw-muted")

    def _draw(self, data: Data) -> None:
        chances, fights, rounds = (
            data["chances"],
            counted(data["runs"], "fight"),
            number(data["rounds"]["mean"]),
        )
        undecided = chances["draws"]["estimate"] + chances["unfinished"]["estimate"]
        with self._figures.clear():
            with ui.element("div").classes("rw-chances"):
                for place, (key, side) in enumerate(data["sides"].items()):
                    _side(place, side, chances["wins"][key])
                for each in data["estimates"].values():
                    value = each["value"]
                    with ui.element("div").classes("rw-estimate"):
                        parts.text(each["label"], classes="rw-muted rw-small")
                        parts.text(f"{value:,}" if type(value) is int else shown(value), classes="rw-lead")
            with ui.element("div").classes("rw-share"):
                for place, each in enumerate(chances["wins"].values()):
                    ui.element("span").classes(f"side-{place % 8}").style(f"flex: {each['estimate']:.4f}")
                ui.element("span").classes("neutral").style(f"flex: {undecided:.4f}")
            about = f"From {fights}, of {rounds} rounds on average."
            about += f" Nobody wins {percent(undecided)} of them." * bool(undecided)
            parts.text(
                f"{about} Everybody follows tactics, so your players may do better.",
                classes="rw-muted rw-small",
            )
        self._show_omissions(data["left_out"])

    def _show_omissions(self, omissions: Data) -> None:
        self._notes.set_visibility(bool(omissions))
        if omissions != self._omissions:
            self._omissions = omissions
            with self._notes.clear(), ui.element("details").classes("rw-small"):
                parts.text(f"What the rules leave out ({len(omissions)})", "summary", "rw-muted")
                for name, each in omissions.items():
                    parts.text(left_out_line(name, each))


def _side(place: int, side: Data, chance: Data) -> None:
    with ui.element("div").classes(f"rw-chance side-{place % 8}"):
        with ui.element("div").classes("rw-line"):
            ui.element("i").classes("rw-swatch")
            parts.text(f"{side['name'][:1].upper()}{side['name'][1:]}", "h4")
        with ui.element("div").classes("rw-line"):
            parts.text(f"{chance['estimate']:.0%}", classes="rw-figure")
            words = f"{chance['low']:.0%} to {chance['high']:.0%}"
            words += f"\nloses {number(side['losses']['mean'])} a fight" if side["losses"] else ""
            parts.text(words, classes="rw-muted rw-small whitespace-pre")
