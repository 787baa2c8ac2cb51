"""Forms that are drawn from `Input`s, and write to the file only what was changed in them."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Literal

from nicegui import app, ui

from rulewright.encounters.revision import Revision
from rulewright.reports.terminal import safe
from rulewright.source.writing import Place
from rulewright.web import parts
from rulewright.web.encounters.catalog import Catalog
from rulewright.web.encounters.editor import Editor, change
from rulewright.web.encounters.inputs import INHERITED, Input

Control = ui.input | ui.select
Group = tuple[str, Place, list[Input]]


def icon_button(icon: str, label: str, on_click: Callable[[], object]) -> ui.button:
    button = ui.button(icon=icon, color=None, on_click=on_click).props("flat round dense")
    button.props.update({"aria-label": safe(label), "title": safe(label)})
    return button.classes("rw-muted")


def draft_area(editor: Editor, box: ui.dialog, label: str, text: str = "") -> ui.textarea:
    """What is typed here outlasts a reload, until the dialog is closed."""
    drafts, key = app.storage.tab, f"{label} {editor.file.name}"
    box.on_value_change(lambda: drafts.pop(key, None))
    area = ui.textarea(
        label, value=drafts.get(key, text), on_change=lambda event: drafts.update({key: event.value})
    )
    return area.classes("rw-typed w-full").props("autofocus spellcheck=false stack-label wrap=off")


async def with_catalog(editor: Editor, body: ui.element) -> Catalog | None:
    """None if the dialog was closed while it waited."""
    with body:
        ui.spinner(size="2rem").classes("self-center m-8")
    catalog = await editor.catalog()
    if body.is_deleted:
        return None
    body.remove(-1)
    return catalog


def confirmation(
    box: ui.dialog, label: str, act: Callable[[], Awaitable[bool]]
) -> Callable[[], Awaitable[None]]:
    """A dialog's last buttons. It closes once `act` has succeeded, and else says why it has not."""
    box.props("no-backdrop-dismiss")
    faults = ui.element("div").classes("rw-faults")

    async def confirm() -> None:
        faults.clear()
        button.props("loading")
        try:
            if await act():
                box.close()
        except parts.EXPECTED as error:
            if box.is_deleted:
                raise
            with faults:
                parts.problems(error)
        finally:
            if not box.is_deleted:
                button.props(remove="loading")

    with ui.element("div").classes("rw-actions"):
        ui.button("Cancel", on_click=box.close).props("flat")
        button = ui.button(label, on_click=confirm)
    return confirm


def control(of: Input, catalog: Catalog | None) -> Control:
    choices = catalog.choices.get(of.under, of.choices) if catalog else of.choices
    made: Control
    if of.several:
        usual = [INHERITED] * bool(of.value and of.written is None)
        picked = of.written or of.usual or usual
        own = {INHERITED: of.value if usual else "what it usually has"} if INHERITED in picked else {}
        typing: Literal["add-unique"] | None = None if choices else "add-unique"
        options = {each: each for each in picked} | own | choices
        made = ui.select(options, value=picked, multiple=True, with_input=True, new_value_mode=typing)
        made.props("use-chips").classes("rw-broad")
    elif choices:
        options = choices | ({of.written: choices.get(of.written, of.written)} if of.written else {})
        made = ui.select(options, value=of.written, with_input=True, clearable=True)
    else:
        made = ui.input(value=of.written or "")
    made.label = safe(of.label)
    made.props.update({"stack-label": True, "placeholder": "" if of.several else safe(of.value)})
    if of.about:
        with made:
            ui.tooltip(safe(of.about)).props("delay=600 anchor='top middle' self='bottom middle'")
    return made


async def fill_in(editor: Editor, heading: str, groups: Iterable[Group], about: str = "") -> None:
    """Each group has a heading, and the place in the file where its inputs go."""
    groups = [each for each in groups if each[2]]
    box, body = parts.dialog(heading)
    controls: list[tuple[Place, Input, Control, Any]] = []
    body.classes("rw-form")
    has_choices = any(each.under for *_, inputs in groups for each in inputs)
    catalog = await with_catalog(editor, body) if has_choices else None
    if body.is_deleted:
        return

    def draw(into: ui.element, place: Place, inputs: Iterable[Input]) -> None:
        with into, ui.element("div").classes("rw-inputs"):
            for each in inputs:
                controls.append((place, each, made := control(each, catalog), made.value))
                if isinstance(made, ui.input):
                    made.on("keydown.enter", lambda: confirm())

    def fold(place: Place, inputs: list[Input]) -> None:
        more = ui.expansion(f"{len(inputs)} more fields").props("dense")
        more.on_value_change(lambda: None if more.default_slot.children else draw(more, place, inputs))

    async def save() -> bool:
        changes = [
            change(Revision.set, place, {each.key: each.to_write(made.value)})
            for place, each, made, first in controls
            if made.value != first
        ]
        return not changes or await editor.edit(*changes)

    with body:
        parts.text(
            f"{about} Leave a box empty to keep what it shows in grey.".strip(), classes="rw-muted rw-small"
        )
        with ui.element("div").classes("rw-scrolling") as fields:
            for title, place, inputs in groups:
                if len(groups) > 1:
                    parts.text(title, "h4")
                draw(fields, place, (each for each in inputs if each.prominent))
                if rest := [each for each in inputs if not each.prominent]:
                    fold(place, sorted(rest, key=lambda each: each.label))
        confirm = confirmation(box, "Save", save)
