"""Beside the editor: what the file means and does, worked out afresh whenever it is sound."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from nicegui import ui

from rulewright.analysis.testing.suite import TestResult
from rulewright.language.formatting import counted
from rulewright.reports import rendering
from rulewright.source import saving
from rulewright.source.diagnostics import listing
from rulewright.web import background, folder, frame, parts
from rulewright.web.rules import entries, trials
from rulewright.web.rules.editor import Editor, helpers
from rulewright.web.rules.reference import reference
from rulewright.web.wording import reworded

_TABS = ("In words", "Fight", "Why", "Odds", "Tests", "Game")
#: Sound text is often only a step on the way, so it is tried once the typing has stopped for this long.
_PAUSE = 0.5
_EXAMPLES = 2
_BOOK = "header, nav { display: none; } .book { display: block; } .handout { margin: 0; columns: auto; }"
_REPORT = ".eyebrow { display: none; } h1 { margin: 0; font-size: 1.15rem; } .lead { font-size: 1.05rem; }"


class Panels:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._work = editor, parts.Latest()
        #: The text as it last was without errors, and whether that is how it is now.
        self._text, self._sound = "", False
        self._names: list[str] = []
        self._seed, self._filling = 1, False
        self._sample: tuple[object, trials.Sample] | None = None
        asked = frame.query("tab")
        with ui.tabs().props("dense align=left") as self._tabs:
            for name in _TABS:
                ui.tab(name)
        self.open(asked if asked in _TABS else _TABS[0])
        self._tabs.on_value_change(self._switched)
        with ui.element("div").classes("rw-choices") as self._choices:
            self._where = ui.select(
                {"": "Any encounter"}, value="", label="Try it in", on_change=self._chosen
            )
            self._rule = ui.select({"": "Any"}, value="", label="Rule", on_change=self._chosen)
        self._choices.visible = False
        self._body = ui.element("div").classes("rw-panel").props("tabindex=0 role=tabpanel")

    def checked(self, sound: bool) -> None:
        self._sound = sound
        if self._tabs.value == "Game" and self._body.default_slot.children:
            self._text = self._editor.text if sound else self._text
        elif sound:
            pause, self._text = _PAUSE if self._text else 0, self._editor.text
            self._work.start(self._draw(pause))
        else:
            self._work.start(self._draw(_PAUSE))

    def _switched(self) -> None:
        self._body.clear()
        self._work.start(self._draw())

    def open(self, tab: str) -> None:
        self._tabs.value = tab

    def _chosen(self) -> None:
        if not self._filling:
            self._seed = 1
            self._work.start(self._draw())

    async def _draw(self, pause: float = 0) -> None:
        await asyncio.sleep(pause)
        tab = self._tabs.value
        self._choices.visible = tab in ("Fight", "Why", "Odds") and bool(self._names)
        self._rule.visible = tab != "Odds" and len(self._rule.options) > 2
        waiting = not self._sound and tab != "Game"
        # What was last shown stays, faded, so that a slip of the finger does not take it away.
        self._body.props(f"aria-busy=false data-stale={waiting and bool(self._body.default_slot.children)}")
        if waiting:
            if not self._body.default_slot.children:
                with self._body:
                    parts.empty("build", "Waiting for the errors to be mended", "They are under the editor.")
            return
        draws: tuple[Callable[[], Awaitable[None]], ...] = (
            self._words,
            self._fight,
            self._why,
            self._odds,
            self._tests,
            self._game,
        )
        self._body.props("aria-busy=true")
        try:
            await draws[_TABS.index(tab)]()
        except parts.EXPECTED as error:
            with self._body.clear():
                parts.problems(error, self._editor.show)
        self._body.props("aria-busy=false")

    async def _words(self) -> None:
        html = await background.call(trials.words, self._editor.path, self._text)
        with self._body.clear():
            if "<section" in html:
                parts.Embedded(html, _BOOK)
            else:
                parts.empty(
                    "menu_book", "Nothing to tell yet", "What this file changes for players appears here."
                )

    async def _encounters(self) -> list[str]:
        """The one that is picked, or else all in the order in which to try them."""
        titles, rules = await background.call(trials.choices, self._editor.path, self._text)
        self._names, self._filling = list(titles), True
        for select, options in (
            (self._where, {"": "Any encounter"} | titles),
            (self._rule, {"": "Any of this file's"} | {rule: rule for rule in rules}),
        ):
            if options != select.options:
                select.set_options(options, value=select.value if select.value in options else "")
        self._filling, self._choices.visible = False, True
        self._rule.visible = self._tabs.value != "Odds" and len(rules) > 1
        return [self._where.value] if self._where.value else self._names

    async def _sampled(self) -> trials.Sample:
        asked = (self._editor.path, self._text, await self._encounters(), self._rule.value, self._seed)
        if not self._sample or self._sample[0] != asked:
            self._sample = asked, await background.call(trials.sample, *asked)
        return self._sample[1]

    def _verdict(self, sample: trials.Sample) -> None:
        def another() -> None:
            self._seed = sample.seed + 1
            self._work.start(self._draw())

        fight, subject = (
            f"{sample.title}, seed {sample.seed}",
            f"`{self._rule.value}`" if self._rule.value else "It",
        )
        if sample.faults:
            parts.message(f"This fight stopped at an error: {fight}.", "error")
            parts.problems(sample.faults, self._editor.show)
        elif sample.fired:
            parts.message(f"{subject} fires in this fight: {fight}.", "good")
        elif sample.reasons:
            parts.message(
                f"{subject} did not fire in {counted(sample.searched, 'fight')}. This is {fight}.", "warning"
            )
        else:
            parts.message(f"No trigger, action or modifier of its own is in play here. This is {fight}.")
        with ui.element("div").classes("rw-actions"):
            ui.button("Another fight", icon="casino", on_click=another).props("flat dense")
            if not (sample.faults or self._editor.file.read_only):
                ui.button("Keep it as a test", icon="task_alt", on_click=lambda: self._keep(sample)).props(
                    "flat dense"
                )

    async def _fight(self) -> None:
        sample = await self._sampled()
        with self._body.clear():
            self._verdict(sample)
            if not sample.fired:
                for reason in sample.reasons:
                    _reason(reason, unfolded=False)
            with ui.element("div").classes("rw-told") as story:
                for level, sort, words, marked in sample.story:
                    line = parts.text(words, classes=f"rw-told-{sort}" + " rw-marked" * marked)
                    line.style(f"margin-left: {max(0, level - 1)}rem")
        ui.run_javascript(
            f"setTimeout(() => {{ const story = getHtmlElement({story.id});"
            "story?.scrollTo(0, (story.querySelector('.rw-marked')?.offsetTop ?? 0) - 140); }, 50)"
        )

    async def _why(self) -> None:
        sample = await self._sampled()
        with self._body.clear():
            self._verdict(sample)
            for reason in sample.reasons:
                _reason(reason, unfolded=len(sample.reasons) < 3)

    async def _keep(self, sample: trials.Sample) -> None:
        editor = self._editor
        if name := await parts.ask_name("Keep this fight as a test", f"{editor.path.stem} test", "Keep"):
            # The test plays by the file on disk, once it is run from anywhere else.
            if editor.unsaved and not await editor.save(editor.text):
                return
            asked = (editor.path, self._text, sample.encounter, sample.seed, Path(name))
            saving.create(Path(name), await background.call(trials.as_a_test, *asked))
            self.open("Tests")

    async def _odds(self) -> None:
        name = (await self._encounters())[0]
        if self._sample and not self._where.value and self._sample[1].encounter in self._names:
            name = self._sample[1].encounter

        def stop() -> None:
            self._work.cancel()
            row.delete()

        with self._body.clear().props("aria-busy=false"):
            row, bar, _ = parts.progress(stop)
            report = parts.Embedded(css=_REPORT)
        async for done, figures in background.stream(trials.odds, self._editor.path, self._text, name):
            bar.value = done
            report.show(rendering.page(reworded(figures, {})))
        row.delete()
        if not self._editor.unsaved and name != trials.STARTER:
            with self._body:
                own = folder.name_of(self._editor.path)
                more = {"with": own} if own != name and "drop" not in figures.about else {}
                ui.link("Measure more", frame.url("/measure", name, **more))

    async def _tests(self) -> None:
        ran = 0
        async for told in background.stream(trials.tests, self._editor.path, self._text):
            with self._body if ran else self._body.clear().props("aria-busy=false"):
                if isinstance(told, TestResult):
                    ran += 1
                    self._test(told)
                elif not ran:
                    about = "A test is a fight that you keep, to be told when a change makes it go otherwise."
                    with parts.empty("task_alt", "No tests yet", about):
                        ui.button("Find a fight to keep as one", on_click=lambda: self.open("Fight"))
                elif told.rules:
                    parts.message(f"No test makes these fire: {listing(told.rules)}.", "warning")
                else:
                    parts.text(f"{counted(ran, 'test')}, and every rule fired in one.", classes="rw-muted")

    def _test(self, test: TestResult) -> None:
        held = f"{test.expectations - len(test.diagnostics)} of {test.expectations} expectations hold"
        passed = test.result == "passed"
        with parts.message(
            "It could not be run" if test.result == "faulty" else held, "good" if passed else "error"
        ):
            ui.link(test.name, frame.url("/rules", test.name)).classes("rw-place")
            parts.problems(test.diagnostics[:5], self._editor.show)

    async def _game(self) -> None:
        editor = self._editor

        async def add(event: str, stage: str) -> None:
            editor.replace(*await helpers.call(entries.with_trigger, editor.path, editor.text, event, stage))

        takes_triggers = not editor.file.read_only and not folder.holds_an_encounter(editor.path)
        with self._body.clear():
            await reference(editor.path, lambda: editor.text, add if takes_triggers else None)


def _reason(reason: dict[str, Any], unfolded: bool) -> None:
    summary = f"Never tried: {reason['never']}." if reason["never"] else reason["tally"]
    with ui.element("details").classes("rw-entry rw-reason").props("open" * unfolded):
        with ui.element("summary"):
            parts.text(reason["id"], "b", "rw-code")
            parts.prose(summary, "rw-small")
        with ui.element("div"):
            for verdict, every in reason["tries"].items():
                fired = every[0]["verdict"] in ("fired", "applied")
                with ui.element("div").classes("rw-try " + ("rw-good" if fired else "rw-warning")):
                    parts.prose(f"{verdict[:1].upper()}{verdict[1:]}, {counted(len(every), 'time')}")
                    for each in every[:_EXAMPLES]:
                        period = (
                            f"Round {each['round']}"
                            if isinstance(each["round"], int)
                            else each["round"].title()
                        )
                        values = each["outcome"].removeprefix(verdict).strip(" ;,()")
                        told = f"{period}, {each['occasion']}" + (f": {values}" if values else "")
                        parts.prose(told, "rw-muted rw-small")
