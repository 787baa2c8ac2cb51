"""The GM's hand: a card for the figures that are selected, and a dialog for all the rest."""

from functools import partial
from typing import TYPE_CHECKING, Any

from nicegui import ui

from rulewright.engine.fight import Fight
from rulewright.language.formatting import in_a_row, plain_words, proper_name
from rulewright.play import gm_commands, gm_forms
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.terminal import safe
from rulewright.rules.model import Field, Ruleset
from rulewright.rules.types import BOOL, OneOf
from rulewright.web import parts
from rulewright.web.table import dialogs, moves
from rulewright.web.table.controls import box, button
from rulewright.web.table.moves import Effects

if TYPE_CHECKING:
    from rulewright.web.table.page import TablePage

_MOST_NAMED, _MOST_FIELDS = 4, 3
#: In a list, Enter picks an item.
_IN_TEXT = "event => event.target.closest('.q-input') && emit()"


def selection_card(page: "TablePage") -> None:
    """Harm, healing and conditions for all who are selected, as one step."""
    chosen, ruleset = list(page.selected), page.sitting.game.run.encounter.ruleset
    figures = [page.figures[each] for each in chosen]

    async def emit(shortcut: gm_forms.Shortcut) -> None:
        if not amount.value.strip():
            page.question.object(f"Type how much, and then press {proper_name(shortcut.event)}.")
            return
        typed = {shortcut.amount: amount.value}
        move = moves.hand(lambda fight: gm_forms.emission(fight, shortcut.event, chosen, typed))
        await page.do(move, keep=True)

    async def command(verb: str, form: str, whom: list[str]) -> None:
        await page.do(moves.hand(lambda fight: gm_forms.on_each(fight, verb, form, whom)), keep=True)

    with box("rw-card tb-hand", "section").props('aria-label="The selected figures"'):
        with box("tb-side-name"):
            few = len(figures) <= _MOST_NAMED
            parts.text(in_a_row([each.name for each in figures]) if few else f"{len(figures)} figures", "h3")
            if page.sitting.view.menu:
                button("More…", partial(HandDialog, page), "tb-quiet")
            if len(chosen) == 1:
                button("Sheet", partial(dialogs.sheet, page, chosen[0]), "tb-quiet", "s")
            button("Done", partial(page.select, []), "tb-quiet", "Escape")
        if not page.sitting.view.menu:
            return
        with box("tb-options"):
            if shortcuts := gm_forms.shortcuts(ruleset):
                amount = ui.input(placeholder="amount").props('aria-label="How much" autocomplete=off')
                amount.classes("tb-amount").on("keydown.enter", partial(emit, shortcuts[0]), args=[])
            for each in shortcuts:
                button(proper_name(each.event), partial(emit, each), tip=ruleset.events[each.event].text)
            if conditions := _conditions(ruleset):
                ui.select(
                    conditions,
                    with_input=True,
                    on_change=lambda event: event.value and command("apply", f"{event.value} to WHO", chosen),
                ).classes("tb-grow").props('placeholder="a condition" aria-label="Apply a condition"')
            for name in dict.fromkeys(name for each in figures for name in each.conditions):
                bearers = [each.id for each in figures if name in each.conditions]
                clear = partial(command, "clear", f"{name} from WHO", bearers)
                button(f"Clear {plain_words(name)}", clear, "tb-quiet")


def _conditions(ruleset: Ruleset) -> dict[str, str]:
    return {name: plain_words(name) for name in sorted(gm_commands.appliable(ruleset))}


class HandDialog:
    def __init__(self, page: "TablePage") -> None:
        self.page, self.ruleset = page, page.sitting.game.run.encounter.ruleset
        self._names = {each.id: safe(each.name) for each in page.figures.values()}
        forms = {
            "Event": self._event,
            "Field": self._field,
            "Condition": self._condition,
            "Reinforce": self._reinforce,
            "Command": self._command,
        }
        self._effects: dict[str, Effects] = {}
        self._box, body = parts.dialog("The GM's hand")
        with body.classes("tb-dialog"):
            with ui.tabs().props("dense align=left") as self._tabs:
                for name in forms:
                    ui.tab(name)
            self._who = ui.select(self._names, label="On whom", multiple=True, value=list(page.selected))
            self._who.props("use-chips").bind_visibility_from(
                self._tabs, "value", lambda tab: tab in [*forms][:3]
            )
            with ui.tab_panels(self._tabs, value="Event").on(
                "keydown.enter", self._entered, js_handler=_IN_TEXT
            ):
                for name, form in forms.items():
                    with ui.tab_panel(name):
                        self._effects[name] = form()
            self._mistake = box("tb-slot")
            with box("rw-actions"):
                ui.button("Cancel", on_click=self._box.close).props("flat")
                ui.button("Do it", on_click=self._entered)

    async def _entered(self) -> None:
        try:
            await self.page.sitting.do(None, moves.hand(self._effects[self._tabs.value]))
            self._box.close()
        except MistakeError as mistake:
            with self._mistake.clear():
                parts.message(str(mistake), "error")

    def _whom(self) -> list[str]:
        if not self._who.value:
            raise MistakeError("Pick whom it is for.")
        return list(self._who.value)

    def _event(self) -> Effects:
        first = [each.event for each in gm_forms.shortcuts(self.ruleset)]
        names = list(dict.fromkeys([*first, *sorted(gm_commands.own_events(self.ruleset))]))
        inputs: dict[str, ui.input | ui.select] = {}

        def lay_out() -> None:
            inputs.clear()
            with fields.clear():
                if event := self.ruleset.events.get(picked.value):
                    parts.prose(event.text, "rw-muted rw-small rw-clamp col-span-full")
                    whom = gm_forms.befalls(self.ruleset, event)
                    others = [each for each in event.fields.values() if each.name != whom]
                    inputs.update({each.name: self._input(each) for each in others[:_MOST_FIELDS]})
                    if others[_MOST_FIELDS:]:
                        with (
                            ui.expansion("Its other fields").classes("col-span-full").props("dense"),
                            box("tb-fields w-full"),
                        ):
                            inputs.update({each.name: self._input(each) for each in others[_MOST_FIELDS:]})

        def effects(fight: Fight) -> list[Any]:
            if not picked.value:
                raise MistakeError("Pick an event.")
            figures = (
                self._whom() if gm_forms.befalls(self.ruleset, self.ruleset.events[picked.value]) else []
            )
            typed = {name: each.value or "" for name, each in inputs.items()}
            return gm_forms.emission(fight, picked.value, figures, typed)

        options = {name: plain_words(name) for name in names}
        picked = ui.select(options, label="Event", value=next(iter(names), None), with_input=True)
        fields = box("tb-fields")
        picked.on_value_change(lay_out)
        lay_out()
        return effects

    def _input(self, field: Field) -> ui.input | ui.select:
        label = proper_name(field.name)
        if field.type is self.ruleset.combatant:
            return ui.select(self._names, label=label, clearable=True)
        if field.type is BOOL:
            return ui.select({"true": "yes", "false": "no"}, label=label, clearable=True)
        if isinstance(field.type, OneOf):
            return ui.select(
                {each: plain_words(each) for each in field.type.members}, label=label, clearable=True
            )
        return ui.input(label)

    def _field(self) -> Effects:
        stored = self.ruleset.combatant.stored
        first = [
            each for each in (*self.ruleset.report.fields, *self.ruleset.report.resources) if each in stored
        ]
        names = {each.name: plain_words(each.name) for each in (*first, *stored)}
        verb = ui.toggle({each: each.title() for each in gm_commands.DIRECT}, value="set").classes(
            "self-start"
        )
        with box("tb-fields"):
            name = ui.select(names, label="Field", value=next(iter(names), None), with_input=True)
            value = ui.input("Value")
        parts.text("No rule hears this. To have the rules react, use an event.", classes="rw-muted rw-small")
        return lambda fight: gm_forms.on_each(
            fight, verb.value, f"WHO.{name.value} {value.value}", self._whom()
        )

    def _condition(self) -> Effects:
        with box("tb-fields"):
            name = ui.select(_conditions(self.ruleset), label="Condition", with_input=True)
            lasting = ui.input("Duration", placeholder="its usual one")

        def effects(fight: Fight) -> list[Any]:
            if not name.value:
                raise MistakeError("Pick a condition.")
            return gm_forms.on_each(fight, "apply", f"{name.value} to WHO {lasting.value}", self._whom())

        return effects

    def _reinforce(self) -> Effects:
        sides = {each.id: safe(each.name) for each in self.page.sitting.view.sides}
        position = self.ruleset.report.position
        entries = {
            key: safe(proper_name(name)) for key, name in sorted(gm_commands.spawnable(self.ruleset).items())
        }
        with box("tb-fields"):
            entry = ui.select(entries | {"combatant": "A plain figure"}, label="Who", with_input=True)
            side = ui.select(sides, label="For", value=[*sides][-1])
            number = ui.input("How many", value="1")
            where = ui.input("Where", placeholder="a spot or a point")
            where.set_visibility(position is not None)
        more = ui.input("Other fields", placeholder="field=value field=value")

        def effects(fight: Fight) -> list[Any]:
            if not entry.value:
                raise MistakeError("Pick who comes.")
            line = f"{entry.value} {side.value} {number.value}"
            if position:
                # Left to themselves, they come in beside their own side, and can be dragged from there.
                with fight.looking():
                    beside = [each[position.name] for each in fight.by_id[side.value]["members"][:1]]
                place = where.value.strip() or next((str(each).strip("()") for each in beside), "")
                line += f" {position.name}={place}" * bool(place)
            return gm_commands.effects_of("reinforce", f"{line} {more.value}", fight)

        return effects

    def _command(self) -> Effects:
        line = ui.input("As in the terminal").props("autocomplete=off")
        for verb in ("emit", "set", "apply", "clear", "reinforce", "do"):
            parts.text(gm_commands.FORMS[verb], classes="rw-code rw-muted")

        def effects(fight: Fight) -> list[Any]:
            verb, _, rest = line.value.strip().partition(" ")
            if verb.lower() in gm_commands.FORMS:
                return gm_commands.effects_of(verb.lower(), rest, fight)
            return gm_commands.effects_of("emit", line.value.strip(), fight)

        return effects
