"""Plain buttons and tags. A question is drawn anew at each answer, and these are lighter than Quasar's."""

from collections.abc import Callable, Iterable

from nicegui import ui

from rulewright.play.standing import Resource
from rulewright.reports.terminal import safe
from rulewright.web import parts

_KEY_NAMES = {"Enter": "⏎", "Escape": "Esc"}


def box(classes: str, tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def button(
    label: str, on_click: Callable[[], object], classes: str = "", key: str = "", tip: str = ""
) -> ui.element:
    """`keys.js` clicks it when its `key` is pressed."""
    made = parts.text(label, "button", f"tb-button {classes}").on("click", lambda: on_click(), args=[])
    made.props.update({"type": "button", "aria-label": safe(label)} | ({"title": safe(tip)} if tip else {}))
    return shortcut(made, key) if key else made


def shortcut(element: ui.element, key: str) -> ui.element:
    shown = _KEY_NAMES.get(key, key.upper())
    element.props.update({"data-key": key, "data-key-name": shown, "aria-keyshortcuts": key})
    return element


def resources(left: Iterable[Resource]) -> None:
    with box("tb-resources"):
        for name, amount in left:
            with parts.text(name, "span"):
                if amount:
                    parts.text(amount, "b")
