"""The gm's hand for a front that has forms: which events are worth a button, and a form's effects."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from rulewright.engine.fight import Fight
from rulewright.play.gm_commands import effects_of
from rulewright.rules.effects import Change, Emit
from rulewright.rules.model import Event, Ruleset
from rulewright.rules.reachability import parts
from rulewright.rules.terms import EventField, Read, Term
from rulewright.rules.types import NUMBERS, TEXT

_MOST_SHORTCUTS = 4


class Shortcut(NamedTuple):
    """An event, its field for whom it befalls, and its field for how much."""

    event: str
    who: str
    amount: str


@lru_cache(8)
def shortcuts(ruleset: Ruleset) -> list[Shortcut]:
    """The events that take a figure and an amount, and change a reported field of it, as harm and healing do.

    Those that change the first field come first, with any that set them off with an amount of their own.
    """
    events = [each for each in ruleset.events.values() if each.sort == "event" and _amount(each)]
    found: dict[str, str] = {}
    for reported in ruleset.report.fields:
        direct = {
            event.name: whose
            for event in events
            for part in parts(event.effects)
            if isinstance(part, Change) and isinstance(part.place, Read) and part.place.field is reported
            if (whose := _field_name(part.place.owner))
        }
        found = {**found, **dict(_causes(events, direct)), **direct}
    return [Shortcut(name, whose, _amount(ruleset.events[name])) for name, whose in found.items()][
        :_MOST_SHORTCUTS
    ]


def _causes(events: list[Event], direct: dict[str, str]) -> Iterator[tuple[str, str]]:
    for event in events:
        for part in parts(event.effects):
            if isinstance(part, Emit) and part.event.name in direct and _amount(part.event) == _amount(event):
                whose = _field_name(part.values.get(direct[part.event.name]))
                yield from [(event.name, whose)] if whose else []


def _amount(event: Event) -> str:
    return next((name for name, each in event.fields.items() if each.type in NUMBERS), "")


def _field_name(term: Term | None) -> str:
    return term.fields[0].name if isinstance(term, EventField) else ""


def befalls(ruleset: Ruleset, event: Event) -> str:
    """The field of an event that takes the figures that are picked out."""
    known = (each.who for each in shortcuts(ruleset) if each.event == event.name)
    figures = (name for name, each in event.fields.items() if each.type is ruleset.combatant)
    return next(known, "") or next(figures, "")


def emission(fight: Fight, name: str, figures: list[str], typed: dict[str, str]) -> list[Any]:
    """An event for each figure, or just one if it takes none. Fields that are left empty are left out."""
    event = fight.scene.ruleset.events[name]
    whom = befalls(fight.scene.ruleset, event)
    settings = " ".join(
        f"{key}={_one_word(text.strip(), event.fields[key].type is TEXT)}"
        for key, text in typed.items()
        if text.strip()
    )
    whose = [f"{whom}={each}" for each in figures] if whom and figures else [""]
    return [effect for each in whose for effect in effects_of("emit", f"{name} {each} {settings}", fight)]


def _one_word(text: str, is_text: bool) -> str:
    if is_text:
        return f"'{text}'" if '"' in text else f'"{text}"'
    return f"({text})" if " " in text and not text.startswith("[") else text


def on_each(fight: Fight, verb: str, form: str, figures: list[str]) -> list[Any]:
    """A command for each figure, whose id goes in place of the first `WHO`."""
    return [effect for each in figures for effect in effects_of(verb, form.replace("WHO", each, 1), fight)]
