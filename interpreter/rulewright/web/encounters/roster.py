"""The sides with their members, and the rules that they fight by."""

from collections.abc import Awaitable, Callable
from functools import partial

from nicegui import ui

from rulewright.encounters.revision import Revision
from rulewright.reports.terminal import safe
from rulewright.web import frame, parts
from rulewright.web.encounters import picker
from rulewright.web.encounters.editor import Editor, change
from rulewright.web.encounters.forms import confirmation, fill_in, icon_button
from rulewright.web.encounters.house_rules import HouseRule
from rulewright.web.encounters.inputs import Input
from rulewright.web.encounters.sheet import Change, Member, Side


def sides(editor: Editor) -> None:
    for place, side in enumerate(editor.sheet.sides):
        with parts.card().classes(f"rw-side side-{place % 8}") as card:
            card.props["data-side"] = side.id
            _side(editor, side)
    ui.button("Add a side", icon="group_add", on_click=lambda: _new_side(editor)).props("flat").classes(
        "self-start"
    )


def _side(editor: Editor, side: Side) -> None:
    with ui.element("div").classes("rw-line"):
        parts.text(side.name, "h3", "grow")
        icon_button(
            "edit",
            f"Change {side.name}",
            lambda: fill_in(editor, side.name, [("", ("sides", side.id), side.inputs)]),
        )
        _remover(
            editor, side.name, side.origin, change(Revision.set, ("sides",), {side.id: None})
        ).set_visibility(len(editor.sheet.sides) > 1)
    for member in side.members:
        with ui.element("div").classes("rw-member") as row:
            row.props["data-member"] = member.id
            _member(editor, side, member)
    add = ui.button("Add figures", icon="add", on_click=lambda: picker.pick(editor, side.id)).classes(
        "self-start"
    )
    add.props("flat dense padding='2px 8px'" if side.members else "")


def open_member(editor: Editor, member: Member) -> Awaitable[None]:
    about = f"Made from {member.entry}." if member.entry else ""
    return fill_in(editor, member.name, [("", member.place, member.inputs)], about)


def _member(editor: Editor, side: Side, member: Member) -> None:
    with (
        ui.element("div")
        .classes("grow min-w-0 cursor-pointer")
        .on("click", lambda: open_member(editor, member))
    ):
        parts.text(member.name, classes="font-medium")
        made_from = member.entry if member.entry.lower() != member.name.lower() else ""
        parts.text(" · ".join(filter(None, (made_from, member.summary))), classes="rw-muted rw-small")
    for dial in (each for each in member.inputs if each.key in member.dials and each.value.isdigit()):
        _stepper(dial.label, member.name, int(dial.value), 1, partial(_turn, editor, member, dial.key))
    count = partial(change, Revision.set_count, side.id, member.id)
    _stepper("How many", member.name, len(member.figures), not member.origin, lambda n: editor.edit(count(n)))
    icon_button("edit", f"Change {member.name}", lambda: open_member(editor, member))
    _remover(editor, member.name, member.origin, change(Revision.set, member.place[:-1], {member.id: None}))


def _turn(editor: Editor, member: Member, key: str, value: int) -> Awaitable[bool]:
    return editor.edit(change(Revision.set, member.place, {key: value}))


def _remover(editor: Editor, name: str, origin: str, removal: Change) -> ui.button:
    async def remove() -> None:
        if origin:
            advice = "To leave somebody out, turn the number down to 0."
            parts.toast(f"{name} comes from {origin}. {advice}", "note")
        else:
            await editor.edit(removal)

    return icon_button("close", f"Remove {name}", remove)


def _stepper(
    label: str, whose: str, value: int, least: int, on_change: Callable[[int], Awaitable[object]]
) -> None:
    async def step(by: int) -> None:
        if (number := int(shown.text) + by) >= least:
            shown.text = str(number)
            await on_change(number)

    with ui.element("div").classes("rw-stepper"):
        parts.text(label.lower(), classes="rw-muted")
        icon_button("remove", f"{label}, {whose}: less", lambda: step(-1))
        shown = ui.label(str(value))
        icon_button("add", f"{label}, {whose}: more", lambda: step(1))


def _new_side(editor: Editor) -> None:
    box, body = parts.dialog("Add a side")
    with body:
        name = ui.input("Name").props("autofocus")
        confirm = confirmation(
            box, "Add", lambda: editor.edit(change(Revision.add_side, name.value.strip() or "Others"))
        )
        name.on("keydown.enter", confirm)


def rules(editor: Editor) -> None:
    sheet = editor.sheet
    with parts.card("House rules"):
        with ui.element("div").classes("rw-switches"):
            for rule in sheet.house_rules:
                _house_rule(editor, rule)
        ui.link("Write a house rule of your own", frame.url("/rules")).classes("rw-small")
    groups = [("Options", ("options",), sheet.options), ("This fight", ("encounter",), sheet.settings)]
    if sheet.options or sheet.settings:
        with parts.card("Options"):
            with ui.element("div").classes("rw-switches"):
                for option in (each for each in sheet.options if each.is_test):
                    _switch(
                        option.label,
                        option.about,
                        option.value == "yes",
                        partial(_set_option, editor, option),
                    )
            with ui.element("div").classes("rw-actions"):
                for each in (*sheet.options, *(each for each in sheet.settings if each.written is not None)):
                    if not (each.is_test and each in sheet.options):
                        parts.text(f"{each.label}: {each.value}", "span", "rw-tag")
                button = ui.button(
                    "Change options", icon="tune", on_click=lambda: fill_in(editor, "Options", groups)
                )
                button.props("flat dense padding='2px 8px'")


def _set_option(editor: Editor, option: Input, on: bool) -> Awaitable[bool]:
    return editor.edit(change(Revision.set, ("options",), {option.key: on}))


def _house_rule(editor: Editor, rule: HouseRule) -> None:
    on, off = (
        change(Revision.list_under, "house_rules", rule.written),
        change(Revision.switch_off, rule.written),
    )
    _switch(rule.title, rule.text, rule.on, lambda wanted: editor.edit(on if wanted else off)).set_enabled(
        not rule.fixed
    )


def _switch(label: str, about: str, value: bool, on_change: Callable[[bool], object]) -> ui.switch:
    with ui.element("div"):
        switch = ui.switch(safe(label), value=value, on_change=lambda event: on_change(bool(event.value)))
        parts.text(about, classes="rw-muted rw-small").props["title"] = safe(about)
    return switch.props("dense")
