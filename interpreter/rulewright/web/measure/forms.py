"""The parts that the forms of several questions have. Each gives a function that reads it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from nicegui import ui

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.itinerary import NOTHING
from rulewright.encounters.encounter import Changes
from rulewright.reports.terminal import safe
from rulewright.source.nodes import Scalar
from rulewright.source.writing import Place, inline
from rulewright.web import folder, frame, parts
from rulewright.web.encounters.forms import Control, control, icon_button
from rulewright.web.encounters.inputs import Input
from rulewright.web.encounters.sheet import Sheet

_EFFORTS = {
    "quick": ("Quick: 200 fights", Effort(200)),
    "usual": ("Usual: 1,000 fights", Effort()),
    "long": ("Long: 10,000 fights", Effort(10_000)),
    "two": ("Until sure to 2 points", Effort(precision=2)),
    "one": ("Until sure to 1 point", Effort(precision=1)),
}


class Setting(NamedTuple):
    label: str
    #: Where the file has it.
    place: Place
    input: Input


def settings_of(sheet: Sheet) -> dict[str, Setting]:
    """All that `--set` can change, by its name there. What is likelier to be wanted comes first."""

    def owners() -> Iterator[tuple[str, str, Place, list[Input]]]:
        yield from ((f"{each.id}.", each.name, each.place, each.inputs) for each in sheet.members)
        yield from ((f"{each.id}.", each.name, ("sides", each.id), each.inputs) for each in sheet.sides)
        yield "", "Option", ("options",), sheet.options
        yield "encounter.", "This fight", ("encounter",), sheet.settings

    every = [
        (prefix + each.key, Setting(safe(f"{owner}: {each.label}"), place, each))
        for prefix, owner, place, inputs in owners()
        for each in inputs
        if each.key != "name"
    ]
    return dict(sorted(every, key=lambda each: (each[1].input.key != "count", not each[1].input.prominent)))


def label_of(encounter: folder.Entry) -> str:
    return safe(f"{encounter.title} ({encounter.game if encounter.shipped else encounter.name})")


def side(sheet: Sheet, label: str) -> Callable[[], str]:
    names = {each.id: safe(each.name) for each in sheet.sides}
    select = ui.select(names, label=label, value=sheet.sides[0].id)
    return lambda: str(select.value)


def effort() -> Callable[[], Effort]:
    labels = {key: label for key, (label, _) in _EFFORTS.items()}
    with ui.element("div").classes("rw-pair"):
        amount = ui.select(labels, label="How long to play", value="usual")
        seed = ui.number("Seed", placeholder="any", precision=0, min=0, max=10**9).props("stack-label")
        parts.seed_help(seed)
    return lambda: replace(_EFFORTS[amount.value][1], seed=None if seed.value is None else int(seed.value))


def search(usual: int) -> Callable[[], int]:
    budgets = {usual // 50: "Glance", usual // 5: "Quick", usual: "Usual", usual * 5: "Long"}
    labels = {fights: f"{label}: {fights:,} fights" for fights, label in budgets.items()}
    select = ui.select(labels, label="How long to search", value=usual)
    parts.text("That is for each search. More fights then check what it finds.", classes="rw-muted rw-small")
    return lambda: int(select.value)


def later_fights(
    encounters: list[folder.Entry], rests: dict[str, str]
) -> Callable[[], list[tuple[str, str]]]:
    """Each fight after the first, with what comes before it."""
    titles = {each.name: label_of(each) for each in encounters}
    pauses = {NOTHING: "Straight on"} | rests
    legs: dict[ui.element, tuple[ui.select, ui.select]] = {}
    holder = ui.element("div").classes("rw-section")

    def add() -> None:
        with holder, ui.element("div").classes("rw-leg") as leg:
            with ui.element("div").classes("rw-line"):
                pause = ui.select(pauses, label="Before it", value=NOTHING).classes("grow")
                icon_button("close", "Leave this fight out", leg.delete).on_click(lambda: legs.pop(leg))
            legs[leg] = pause, ui.select(titles, label="Next fight", value=encounters[0].name)

    add()
    ui.button("Another fight", icon="add", on_click=add).props("flat dense").classes("self-start")
    return lambda: [(str(pause.value), str(fight.value)) for pause, fight in legs.values()]


def measures() -> Callable[[], tuple[str, ...]]:
    box = ui.textarea("Also work out, one on each line", placeholder="count(combatants)")
    box.props("autogrow stack-label spellcheck=false")
    return lambda: tuple(filter(None, map(str.strip, (box.value or "").splitlines())))


def several(labels: dict[str, str], label: str, value: list[str]) -> ui.select:
    select = ui.select(labels, label=label, value=value, multiple=True).props("use-chips")
    return select.on_value_change(lambda: select.run_method("hidePopup"))


def changes(sheet: Sheet) -> Callable[[], Changes]:
    """House rules to switch on and off, and values to set. The address may name a house rule."""
    rules = {each.name: each for each in sheet.house_rules if each.name}
    titles = {name: safe("Without " * each.on + each.title) for name, each in rules.items()}
    if wished := frame.query("with"):
        titles.setdefault(wished, safe(wished))
    picked = several(titles, "House rules to try", [wished] if wished else [])
    picked.set_visibility(bool(titles))
    known, values = settings_of(sheet), dict[str, Control]()
    rows = ui.element("div").classes("rw-section empty:hidden")

    def add(key: str | None) -> None:
        chooser.value = None
        if key and key not in values:
            with rows, ui.element("div").classes("rw-line") as row:
                label, _, of = known[key]
                values[key] = control(replace(of, label=label), None).classes("grow min-w-0")
                icon_button("close", "Leave this as it is", row.delete).on_click(lambda: values.pop(key))

    labels = {key: each.label for key, each in known.items()}
    chooser = ui.select(labels, label="A value to change", with_input=True)
    chooser.on_value_change(lambda event: add(event.value))

    def settings() -> Iterator[str]:
        for key, box in values.items():
            if (value := known[key].input.to_write(box.value)) is not None:
                yield f"{key}={value.text if isinstance(value, Scalar) else inline(value)}"

    def given() -> Changes:
        dropped = tuple(name for name in picked.value if name in rules and rules[name].on)
        return Changes(
            tuple(name for name in picked.value if name not in dropped), dropped, tuple(settings())
        )

    return given


def sweep(sheet: Sheet) -> Callable[[], str]:
    """A whole number to vary, as `--set` takes a range."""
    known = {key: each for key, each in settings_of(sheet).items() if each.input.is_whole}

    def around() -> None:
        if varied.value:
            of = known[varied.value].input
            now = next((int(each) for each in (of.written, of.value) if each and each.isdecimal()), 1)
            step.value = stride = max(now // 10, 1)
            low.value, high.value = max(now - 3 * stride, 1), now + 3 * stride

    labels, last = {key: each.label for key, each in known.items()}, f"{sheet.members[-1].id}.count"
    varied = ui.select(labels, label="What to vary", value=last, with_input=True, on_change=around)
    with ui.element("div").classes("rw-line"):
        low, high, step = (ui.number(each, precision=0).classes("min-w-0") for each in ("From", "To", "Step"))
    around()
    return lambda: f"{varied.value}={int(low.value or 0)}..{int(high.value or 0)}..{int(step.value or 1)}"


def more() -> ui.expansion:
    return ui.expansion("More").props("dense").classes("rw-muted")
