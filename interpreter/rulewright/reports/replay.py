"""A fight as a page to step through: each line of the story, what it changed, and the rules behind it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.encounters.run import Run
from rulewright.engine.bus import Listener
from rulewright.engine.things import Combatant, Occurrence, Thing
from rulewright.language.formatting import plain_words, shown
from rulewright.reports.battlemap import MapLog
from rulewright.reports.book.document import heading, pieces
from rulewright.reports.book.passages import summary
from rulewright.reports.book.phrases import Phrases
from rulewright.reports.book.sources import wrote
from rulewright.reports.initials import initials
from rulewright.reports.pages import render
from rulewright.reports.story import Line, Story, outcome
from rulewright.rules.model import Entry, Event, Field, Phase, Rule, Trigger
from rulewright.rules.types import NUMBERS
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic, RulesError, Span

#: In a larger fight, a line looks only at those whom its events name, and at everyone now and then.
_CROWD = 60
_MOST_CAUSES, _MOST_COLUMNS = 12, 6


@dataclass
class Moment:
    line: Line
    #: The numbers of the rules that led to it, nearest first, and of those that stepped in on the way.
    causes: tuple[int, ...] = ()
    helpers: tuple[int, ...] = ()
    involved: list[int] = field(default_factory=list)
    #: The new value of each cell that changed, by row and column.
    changes: dict[tuple[int, int], Any] = field(default_factory=dict)


class Replay(Listener):
    """Subscribe one before the run, and ask for its `page` afterwards."""

    def __init__(self, run: Run, verbose: bool = False) -> None:
        self.run, self.fight, self.ruleset = run, run.fight, run.encounter.ruleset
        self.report = self.ruleset.report
        numbers = [each for each in self.ruleset.combatant.stored if each.type in NUMBERS]
        self.fields = self.report.fields or numbers[:_MOST_COLUMNS]
        self.moments = [Moment(Line(0, "The start", "round"))]
        self._numbers: dict[Thing, int] = {}
        self._rows: dict[Thing, list[Any]] = {}
        self._rules: dict[object, tuple[int, Entry]] = {}
        self._fired: list[Rule] = []
        self._touched: dict[Thing, None] = {}
        self._swept = 0
        self._map = MapLog(run, battlemap) if (battlemap := run.encounter.scene.map) else None
        run.subscribe(self)
        Story(run, self._told, verbose)

    def began(self, event: Occurrence) -> None:
        if not self._rows:
            self._look(everyone=True)
        self._touched.update(dict.fromkeys(_named(event)))

    def titled(self, event: Occurrence, title: str) -> None:
        # The title is told only with the first line under it, by when that line's changes are made.
        self._look()

    def fired(self, rule: Rule, who: Combatant | None) -> None:
        if isinstance(rule, Trigger):
            self._fired.append(rule)
        if who:
            self._touched[who] = None

    def finished(self, event: Occurrence) -> None:
        if isinstance(event.event, Phase):
            self._fired.clear()
        elif event is self.moments[-1].line.event:
            # A rule often tells of a change first, and makes it afterwards.
            self._touched.update(dict.fromkeys(_named(event)))
            self._look()

    def _told(self, line: Line) -> None:
        if line.sort == "round" and isinstance(self.fight.period, int):
            self._look(everyone=True)
        moment = Moment(line, self._listed(self._chain(line)))
        self.moments.append(moment)
        # Dice that set the fight up are told within no event, while the cast is still half made.
        if line.event and line.sort != "title":
            moment.helpers = tuple(each for each in self._listed(self._fired) if each not in moment.causes)
            self._fired.clear()
            named = next(filter(None, map(_named, _outwards(line.event))), [])
            self._touched.update(dict.fromkeys(who for each in _outwards(line.event) for who in _named(each)))
            self._look()
            moment.involved = [self._numbers[who] for who in named if who in self._numbers]

    def _chain(self, line: Line) -> Iterator[Entry | None]:
        yield line.by
        for event in _outwards(line.event):
            if event.event.sort in ("gain", "lose"):
                yield self.ruleset.conditions[event.event.subject]
            # Actions of one id are one event, and it is the one that was taken that caused what followed.
            yield event.event if len(event.event.actions) < 2 else None
            yield event.cause
        if line.sort == "round":
            yield self.ruleset.events.get(
                "round" if isinstance(self.fight.period, int) else self.fight.period
            )

    def _listed(self, entries: Iterable[Entry | None]) -> tuple[int, ...]:
        numbers = (
            self._rules.setdefault((entry.name, entry.node.span), (len(self._rules), entry))[0]
            for entry in entries
            if entry and entry.node
        )
        return tuple(dict.fromkeys(numbers))[:_MOST_CAUSES]

    def _look(self, everyone: bool = False) -> None:
        """Put down to the latest line whatever has changed."""
        cast, moment = self.fight.combatants, self.moments[-1 if self._rows else 0]
        if everyone or len(cast) <= _CROWD or len(self.moments) - self._swept > len(cast) // 4:
            self._swept, watched = len(self.moments), list[Thing](cast)
        else:
            watched = [who for who in self._touched if who.id in self.fight.by_id]
        self._touched.clear()
        if self._map:
            self._map.note(len(self.moments) - 1 if self._rows else 0, watched)
        for thing in (*self.fight.sides, *watched):
            row, old = self._row(thing), self._rows.get(thing)
            if row != old:
                self._rows[thing], number = row, self._numbers.setdefault(thing, len(self._numbers))
                for column, value in enumerate(row):
                    if old is None or value != old[column]:
                        moment.changes[number, column] = value

    def _row(self, thing: Thing) -> list[Any]:
        """Position, health (0 well, 1 not, 2 gone), state and conditions, and then the reported fields."""
        report = self.report
        if not isinstance(thing, Combatant):
            return [None, 0, "", "", *(self._cell(thing, each) for each in report.side_fields)]
        state, well = self._read(lambda: self.run.state(thing), ("?", False))
        gone = self._read(lambda: report.survives and not self.fight.value(report.survives, thing), False)
        place = self._read(lambda: report.position and thing[report.position.name], None)
        doses = (
            plain_words(dose.id) + (f" ({dose.duration})" if dose.timed else "")
            for dose in thing.doses
            if dose.id != state
        )
        return [
            [round(each, 2) for each in place] if isinstance(place, tuple) else place,
            2 if gone else int(not well),
            plain_words(state),
            ", ".join(dict.fromkeys(doses)),
            *(self._cell(thing, each) for each in self.fields),
        ]

    def _cell(self, thing: Thing, column: Field) -> str:
        value = self._read(lambda: thing[column.name], "?")
        return ("yes" if value else "no") if isinstance(value, bool) else shown(value)

    def _read(self, read: Callable[[], Any], otherwise: object) -> Any:
        """A field that makes no sense halfway through a rule is no fault of the fight's."""
        try:
            with self.fight.looking():
                return read()
        except RulesError:
            return otherwise

    def page(self, faults: Sequence[Diagnostic] = ()) -> str:
        """With `faults`, it goes as far as the fight did. One in the set-up leaves no cast to show."""
        sides, moments = self.fight.sides if self._rows or not faults else [], self.moments
        if sides:
            self._look(everyone=True)
        moments.append(Moment(Line(0, "Stopped by an error." if faults else outcome(self.run), "round")))
        chains = {chain: None for each in moments for chain in (each.causes, each.helpers)}
        numbered = {chain: number for number, chain in enumerate(chains)}
        data: dict[str, object] = {
            "chains": list(chains),
            "moments": [
                [
                    numbered[each.causes],
                    numbered[each.helpers],
                    each.involved,
                    *([*cell, value] for cell, value in each.changes.items()),
                ]
                for each in moments
            ],
        }
        mapped = self._map if sides else None
        if mapped:
            data["battlemap"] = mapped.data(self._numbers.__getitem__)
        rows = {thing: (self._numbers[thing], row) for thing, row in self._rows.items()}
        return render(
            "fight.html",
            run=self.run,
            initials=initials(who.name for who in (self.fight.combatants if sides else ())),
            faults=faults,
            house_rules=self.run.encounter.context.stack.house_rules,
            rounds=_in_rounds(moments),
            sides=[(side, *rows[side], [(who, *rows[who]) for who in side.members]) for side in sides],
            fields=[heading(each.name) for each in self.fields],
            side_fields=[plain_words(each.name) for each in self.report.side_fields],
            backdrop=mapped and mapped.backdrop(),
            position=self.report.position,
            rules=list(self._passages()),
            data=data,
            pieces=pieces,
            place=_place,
        )

    def _passages(self) -> Iterator[dict[str, object]]:
        say, layers = Phrases(self.ruleset), self.run.encounter.context.stack.layers
        for _, entry in self._rules.values():
            sort = entry.sort if isinstance(entry, Rule | Event) else type(entry).__name__.lower()
            holders = entry.holders if isinstance(entry, Rule) else []
            spans = [entry.span]
            if not holders:
                part = f"{sort}s"
                spans = [
                    layer.tree.section(part).keys[entry.name].span
                    for layer in layers
                    if wrote(layer, part, entry.name)
                ] or spans
            holder = holders[0] if holders else None
            yield {
                "title": heading(entry.name),
                "sort": sort
                + (f" of {plain_words(holder.name)}" if holder and holder.name != entry.name else ""),
                "text": entry.text or (holder and holder.text) or summary(entry, say),
                "places": list(map(_place, spans)),
            }


def _place(span: Span) -> str:
    """A page gets passed around, so it names no folders of the machine that made it."""
    path, name = span.source.path, Path(span.source.name)
    if path and shipped.home_of(path):
        name = path.relative_to(shipped.RULESETS)
    return f"{name.name if name.is_absolute() else name.as_posix()}:{span.line}"


def _outwards(event: Occurrence | None) -> Iterator[Occurrence]:
    while event:
        yield event
        event = event.parent


def _named(event: Occurrence) -> list[Thing]:
    return [value for value in event.fields.values() if isinstance(value, Combatant)]


def _in_rounds(moments: list[Moment]) -> list[list[Moment]]:
    rounds: list[list[Moment]] = []
    for moment in moments:
        if moment.line.sort == "round":
            rounds.append([])
        rounds[-1].append(moment)
    return rounds
