"""Starter files for `new`. Their examples are taken from a trial fight under the ruleset at hand."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from textwrap import wrap
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.run import Run
from rulewright.engine.bus import Listener
from rulewright.engine.things import Combatant, Occurrence
from rulewright.language.formatting import spelled
from rulewright.language.names import id_fault
from rulewright.language.symbols import Counts
from rulewright.reports.outline import signature
from rulewright.reports.terminal import safe
from rulewright.rules.checker.scope import Context
from rulewright.rules.effects import Roll
from rulewright.rules.loading import load_ruleset
from rulewright.rules.model import Event, Ruleset
from rulewright.rules.resolution import Finder
from rulewright.rules.types import INT, POINT
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files
from rulewright.source.nodes import loose_scalar
from rulewright.source.writing import inline
from rulewright.starters.naming import reference, title

_TEMPLATES = Environment(
    block_start_string="<%",
    block_end_string="%>",
    variable_start_string="<<",
    variable_end_string=">>",
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_MOST_EVENTS = 12


def _render(sort: str, **values: object) -> str:
    return safe(_TEMPLATES.get_template(f"{sort}.yaml.jinja").render(values))


def game_of(house_rules: tuple[str, ...]) -> str | None:
    """The ruleset that the first house rule extends, if it says."""
    finder = Finder(Files(Findings()))
    for name in house_rules[:1]:
        with suppress(RulesError):  # Loading it will tell.
            finder.ruleset(loose_scalar("--with", name))
    return str(finder.layers[0].path) if len(finder.layers) > 1 else None


@dataclass
class Base:
    """The rules that a starter is for."""

    context: Context
    #: The ruleset's file, and then each house rule's.
    layers: list[Path]

    @classmethod
    def load(cls, ruleset: str, house_rules: tuple[str, ...]) -> "Base":
        stacks = [load_ruleset(ruleset, house_rules[:some], mentions=[]) for some in range(len(house_rules))]
        stacks.append(load_ruleset(ruleset, house_rules))
        return cls(
            stacks[-1], list(dict.fromkeys(filter(None, (each.stack.layers[-1].path for each in stacks))))
        )

    def free_id(self, wish: str, *endings: str) -> str:
        """An id that the rules use nowhere."""
        wish = re.sub(r"\W+", "_", wish.lower()).strip("_")
        wish = "my_rule" if id_fault(wish) or wish[0].isdigit() else wish
        ruleset = self.context.ruleset
        taken = {rule.name for rule in ruleset.rules} | ruleset.questions.keys() | ruleset.options.keys()
        taken |= {
            name
            for each in (*ruleset.kinds.values(), *ruleset.events.values())
            for name in (each.name, *each.fields)
        }
        taken |= {member for each in self.context.one_ofs for member in each.members}
        ids = (f"{wish}_{number}" if number > 1 else wish for number in count(1))
        return next(each for each in ids if taken.isdisjoint(each + ending for ending in ("", *endings)))


class _Scout(Listener):
    """Notes what a fight has to offer as examples."""

    def __init__(self, base: Base) -> None:
        #: For each event that finished, the fields that held a combatant every time.
        self.heard: dict[Event, list[str]] = {}
        self.roll: dict[str, str] | None = None
        path = Path("trial.yaml")
        files = Files(Findings(), {path: bare_encounter(base, path)})
        with suppress(RulesError):  # The starter is still worth having, and running it tells the fault.
            self._run = Run(load_encounter(str(path), Changes(on_demand=True), files))
            self._run.subscribe(self)
            self._run.play()

    def finished(self, event: Occurrence) -> None:
        if not event.cancelled:
            named = self.heard.get(event.event, list(event.event.fields))
            self.heard[event.event] = [name for name in named if isinstance(event[name], Combatant)]

    def rolled(self, event: Occurrence, how: Roll) -> None:
        period, result = self._run.fight.period, event["result"]
        self.roll = self.roll or {
            "period": period if isinstance(period, str) else f"round {period}",
            "who": event["by"].id if event["by"] else "gm",
            "name": event.event.subject,
            "answer": spelled(result.as_map() if isinstance(result, Counts) else result),
        }

    def example(self) -> tuple[Event, str] | None:
        """The plainest of the game's own events that has somebody and a number in it."""

        def rank(event: Event) -> tuple[bool, bool, int]:
            numbered = any(each.type is INT for each in event.fields.values())
            return event.sort != "event", not numbered, len(event.fields)

        event = min((each for each, named in self.heard.items() if named), key=rank, default=None)
        return (event, self.heard[event][0]) if event else None


def house_rule(base: Base, path: Path) -> tuple[str, str]:
    """Its text, and the id of its trigger."""
    ruleset, example = base.context.ruleset, _Scout(base).example()
    event, who = example or (ruleset.events["round"], base.free_id("one"))
    events = [
        each for sort in ("event", "action", "phase") for each in ruleset.events.values() if each.sort == sort
    ]
    spent = {*ruleset.report.fields, *ruleset.report.lasting}
    numbers = [
        each.name
        for each in ruleset.combatant.stored
        if each.type is INT and each not in spent and not each.low
    ]
    names = [reference(layer, path.parent) for layer in base.layers]
    rule = base.free_id(title(path), "_times", "_count", "_bonus")
    return _render(
        "house-rule",
        name=inline(title(path)),
        ruleset=f"[{', '.join(names)}]" if len(names) > 1 else names[0],
        id=rule,
        event=event.name,
        fields=", ".join(event.fields),
        who=who,
        each=not example,
        number=next(iter(numbers), None),
        events=[signature(each) for each in events[:_MOST_EVENTS]],
    ), rule


def encounter(base: Base, path: Path) -> str:
    return _encounter(base, path, _Scout(base))


def bare_encounter(base: Base, path: Path) -> str:
    """With no examples in it, so no fight is played for them."""
    return _encounter(base, path, None)


def _encounter(base: Base, path: Path, scout: _Scout | None) -> str:
    ruleset, example = base.context.ruleset, scout.example() if scout else None
    names = [reference(layer, path.parent) for layer in base.layers]
    catalog = [name for name, entry in ruleset.catalog.items() if entry.kind is ruleset.combatant]
    # An entry that others start from may be only the beginning of a figure.
    bases = {each.name for entry in ruleset.catalog.values() for each in entry.lineage[1:]}
    catalog.sort(key=bases.__contains__)
    cast: list[Any] = [
        (base.free_id(side), base.free_id(member), _member(ruleset, catalog[:2], place))
        for place, (side, member) in enumerate((("blue", "ada"), ("red", "bram")))
    ]
    return _render(
        "encounter",
        name=inline(title(path)),
        ruleset=names[0],
        house_rules=names[1:],
        fields=wrap(", ".join(each.name for each in ruleset.combatant.stored if each.name != "name"), 100),
        catalog=wrap(", ".join(catalog), 100, max_lines=3, placeholder=" and more: see `rulewright show`"),
        cast=cast,
        roll=scout.roll if scout else None,
        event=example[0].name if example else None,
        who=example[1] if example else None,
    )


def _member(ruleset: Ruleset, entries: list[str], place: int) -> str:
    written = [f"from: {entries[place % len(entries)]}"] if entries else []
    if (position := ruleset.report.position) and position.type is POINT and not position.derived:
        written.append(f"{position.name}: [{30 * place}, 0]")
    return ", ".join(written)


def ruleset(path: Path) -> str:
    return _render("ruleset", name=inline(title(path)))
