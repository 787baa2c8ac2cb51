"""The Measure screen: a question about an encounter or a roll, and its answer."""

from functools import partial
from pathlib import Path

from nicegui import ui

from rulewright.encounters.revision import Revision
from rulewright.reports.terminal import safe
from rulewright.source import saving
from rulewright.source.diagnostics import RulesError
from rulewright.source.writing import path_from
from rulewright.web import background, folder, frame, parts
from rulewright.web.encounters.editor import change
from rulewright.web.encounters.sheet import revised, sheet_of
from rulewright.web.measure import forms, work
from rulewright.web.measure.questions import TOPICS, Subject
from rulewright.web.measure.results import Results

_DICE = "dice"
_ROLLS = ("4d6kh3", "2d20kh1 + 5 >= 15", "8d6", "1d6!")
_SYNTAX = "`kh3` keeps the highest three, `!` explodes, and a test such as `>= 15` gives its chance."


@frame.screen("/measure", css=Path(__file__).with_name("screen.css"))
async def measure(file: str) -> None:
    entries = [*await background.call(folder.listing), *folder.examples()]
    encounters = [each for each in entries if each.sort == "encounter"]
    subject, asked = None, frame.query("ask") or ("compare" if frame.query("with") else "wins")
    if file:
        opened = folder.OpenFile(file)
        sheet = await background.call(sheet_of, str(opened.path), opened.text, entries)
        subject = Subject(file, sheet, encounters)
        frame.carry(file, "/encounters", "/measure", "/table")
    tabs: ui.tabs
    with parts.title(subject.sheet.title if subject else "Measure", subject.sheet.text if subject else ""):
        if subject:
            titles = {file: safe(file)} | {each.name: forms.label_of(each) for each in encounters}
            other = ui.select(titles, label="Encounter", value=file, with_input=True).classes("w-96")
            other.on_value_change(lambda: frame.go("/measure", other.value or file, ask=tabs.value))
            parts.link_button("Change it", frame.url("/encounters", file), "groups")
    with ui.tabs().props("align=left inline-label dense outside-arrows mobile-arrows") as tabs:
        for key, topic in TOPICS.items():
            ui.tab(key, topic.title, topic.icon)
        ui.tab(_DICE, "Dice odds", "casino")
    holder, panels = ui.element("div"), dict[str, ui.element]()

    def show() -> None:
        """A panel is made when it is first wanted, and goes on working while another is shown."""
        key = str(tabs.value)
        if key not in panels:
            with holder, ui.element("div").classes("rw-measure") as panels[key]:
                if key == _DICE:
                    _dice([each for each in entries if each.sort == "ruleset"], file)
                elif subject:
                    _panel(key, subject)
                else:
                    _choose(key, encounters)
        for each, panel in panels.items():
            panel.set_visibility(each == key)

    tabs.value = asked if asked in (*TOPICS, _DICE) else "wins"
    show()
    tabs.on_value_change(show).on_value_change(lambda: _remember(file, ask=tabs.value))


def _remember(file: str, **query: object) -> None:
    ui.navigate.history.replace(frame.url("/measure", file, **query))


def _choose(key: str, encounters: list[folder.Entry]) -> None:
    with parts.section("Which encounter?", TOPICS[key].about).classes("col-span-full"):
        wished = {"ask": key, "with": frame.query("with")}
        parts.file_list(encounters, lambda each: frame.url("/measure", each.name, **wished))


def _panel(key: str, subject: Subject) -> None:
    if not subject.sheet.members:
        with parts.empty("groups", "Nobody is in this encounter yet").classes("col-span-full"):
            parts.link_button("Add figures", frame.url("/encounters", subject.name), primary=True)
        return

    def start() -> None:
        try:
            labels = {name: each.label for name, each in forms.settings_of(subject.sheet).items()}
            results.start(work.answered, ask(), labels)
        except RulesError as error:
            results.fail(error)

    topic = TOPICS[key]
    with parts.card().classes("rw-question"):
        parts.text(topic.about, classes="rw-lead")
        ask = topic.form(subject)
        ui.button(topic.button, icon="play_arrow", on_click=start)
    waiting = f"Press “{topic.button}”. The charts fill in as the fights are played."
    results = Results(f"{Path(subject.name).stem} {key}", waiting, partial(_offer, subject))
    if key == "wins" or (key == "compare" and frame.query("with")):
        start()


def _offer(subject: Subject, answer: work.Answer) -> None:
    """To put what was found into the encounter; or for an example, only to keep the house rule."""

    def keep_rules() -> list[Path]:
        paths = [Path(folder.free_name(name)) for name in answer.rules]
        for path, text in zip(paths, answer.rules.values(), strict=True):
            saving.create(path, text)
        return paths

    async def use() -> None:
        file, known = folder.OpenFile(subject.name), forms.settings_of(subject.sheet)
        names = (path_from(file.path.parent, each).as_posix() for each in keep_rules())
        changes = [change(Revision.list_under, "house_rules", name) for name in names]
        for name, value in answer.settings.items():
            changes.append(change(Revision.set, known[name].place, {known[name].input.key: value}))
        text, _ = [each async for each in background.stream(revised, str(file.path), file.text, changes)]
        if await parts.save(file, str(text)):
            frame.go("/encounters", subject.name)

    if answer.settings and not folder.OpenFile(subject.name).read_only:
        ui.button("Use this in the encounter", icon="check", on_click=use).props("dense padding='2px 10px'")
    if answer.rules:
        keep = ui.button("Save as a house rule", icon="save").props("flat dense padding='2px 10px'")
        keep.on_click(lambda: parts.toast(f"Saved in your folder as {keep_rules()[0]}."))


def _dice(games: list[folder.Entry], file: str) -> None:
    def start() -> None:
        if text := (roll.value or "").strip():
            results.start(work.dice_odds, text, [game.value] if game.value else [])

    titles = {each.name: safe(each.title) for each in games}
    with parts.card().classes("rw-question"):
        parts.text("The exact chances of any roll, as you type it.", classes="rw-lead")
        roll = ui.input("Roll", value=frame.query("roll") or _ROLLS[0], on_change=start)
        roll.props("autofocus debounce=250 spellcheck=false")
        with ui.element("div").classes("rw-actions"):
            for each in _ROLLS:
                ui.button(each, on_click=partial(roll.set_value, each)).props("outline dense padding='0 8px'")
        parts.prose(_SYNTAX, "rw-muted rw-small")
        game = ui.select(titles, label="With the dice and formulas of", clearable=True, on_change=start)
    results = Results("odds", "Type a roll.")
    roll.on_value_change(lambda: _remember(file, ask=_DICE, roll=(roll.value or "")[:500]))
    start()
