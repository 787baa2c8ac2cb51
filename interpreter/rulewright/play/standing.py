"""How a game stands, as plain data: whose turn it is, how each figure is doing, and what it has left."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rulewright.encounters.run import Run
from rulewright.engine.actions import offers
from rulewright.engine.checkpoints import RewindableFight
from rulewright.engine.fight import Fight
from rulewright.engine.setup import set_up
from rulewright.engine.things import Combatant, Occurrence, Thing
from rulewright.language.formatting import plain_words, proper_name, shown
from rulewright.language.operations import hashable, spoken
from rulewright.reports.map_view import health_of
from rulewright.reports.story import particulars
from rulewright.rules.model import Action, Field, Phase, Ruleset
from rulewright.rules.terms import SELF, EventField, Lookup, Read, Term
from rulewright.rules.types import NUMBERS


class Resource(NamedTuple):
    name: str
    #: Empty where the name says it all.
    left: str = ""


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    #: Its side's place among the sides.
    side: int
    #: Empty for the first of the reported states, which is the usual one.
    state: str
    #: 0 is well, 1 is not, and 2 is gone.
    health: int
    #: The first of the reported fields, out of its `max`; and as a fraction of that, or of how it began.
    headline: str
    gauge: float | None
    particulars: list[str]
    #: Each one's id, and its name with the time that it has left.
    conditions: dict[str, str]
    resources: list[Resource]


class SideStanding(NamedTuple):
    id: str
    name: str
    particulars: list[str]
    figures: list[Figure]


class Turns(NamedTuple):
    """Figures and sides go by their ids."""

    #: The period, and the phases that are running.
    headings: list[str]
    done: list[str]
    now: str
    waiting: list[str]


def sides_of(run: Run) -> list[SideStanding]:
    """Call it within `looking`, as everything here."""
    fields = run.encounter.ruleset.report.side_fields
    return [
        SideStanding(
            side.id, side.name, particulars(side, fields), [_figure(run, who, n) for who in side.members]
        )
        for n, side in enumerate(run.fight.sides)
    ]


def _figure(run: Run, who: Combatant, side: int) -> Figure:
    run.fight.refuel()
    (state, well), reported = run.state(who), run.encounter.ruleset.report.fields
    headline, gauge = "", None
    if reported and reported[0].type in NUMBERS:
        first, *reported = reported
        value, most = who[first.name], first.high and run.fight.evaluate(first.high, {SELF: who})
        headline = f"{plain_words(first.name)} {shown(value)}" + (f"/{shown(most)}" if most else "")
        most = most or _at_the_start(run).get(who.id)
        gauge = min(max(value / most, 0), 1) if most else None
    conditions = {
        dose.id: plain_words(dose.id) + (f" ({dose.duration})" if dose.timed else "") for dose in who.doses
    }
    return Figure(
        who.id,
        who.name,
        side,
        "" if well or state in conditions else plain_words(state),
        health := health_of(run, who),
        headline,
        gauge,
        particulars(who, [each for each in reported if who[each.name] not in (0, state)]),
        conditions,
        [] if health == 2 else _resources(run, who),
    )


@lru_cache(4)
def _at_the_start(run: Run) -> dict[str, Any]:
    """Each figure's first reported field. The same seed sets the same fight up."""
    fight = Fight(run.encounter.scene)
    fight.clear(run.seed)
    fight.refuel()
    set_up(fight)
    return {who.id: who[run.encounter.ruleset.report.fields[0].name] for who in fight.combatants}


@lru_cache(8)
def resource_fields(ruleset: Ruleset) -> list[Field]:
    """Those that the report names, or else those of a combatant that any cost takes from."""
    places = (place for rule in ruleset.rules if rule.cost for place, _ in rule.cost.prices)
    paying = dict.fromkeys(map(field_paying, places))
    own = [each for each in paying if each and each.owner is ruleset.combatant]
    return ruleset.report.resources or [each for each in own if each not in ruleset.report.fields]


def field_paying(place: Term) -> Field | None:
    place = place.entries if isinstance(place, Lookup) else place
    return place.field if isinstance(place, Read) else None


@lru_cache(8)
def _rationed(ruleset: Ruleset) -> list[Action]:
    """The actions that each figure may take so many times in the whole fight."""
    return [
        rule
        for rule in ruleset.rules
        if isinstance(rule, Action) and rule.limit and not rule.limit.per and rule.limit.each
        if not any(
            isinstance(part, EventField) and part.fields[0].name != "actor"
            for term in (rule.limit.each, rule.limit.times)
            for part in term.walk()
        )
    ]


def _resources(run: Run, who: Combatant) -> list[Resource]:
    fight, found = run.fight, list[Resource]()
    for field in resource_fields(run.encounter.ruleset):
        name, value = plain_words(field.name), who[field.name]
        if isinstance(value, list):
            found += [Resource(spoken(each)) for each in value]
        elif isinstance(value, dict):
            found += [
                Resource(f"{name} {spoken(key)}", f"×{shown(left)}") for key, left in value.items() if left
            ]
        elif value:
            found.append(Resource(name, "" if value is True else spoken(value)))
    for offer in offers(fight, who, _rationed(run.encounter.ruleset)):
        limit, names = offer.action.limit, offer.names()
        assert limit and limit.each
        used = fight.uses.counts[limit.counter][hashable(fight.evaluate(limit.each, names))]
        if (left := fight.evaluate(limit.times, names) - used) > 0:
            found.append(Resource(plain_words(offer.name), f"×{shown(left)}"))
    return found


def turns_of(run: Run, fight: RewindableFight) -> Turns:
    """Unless the report gives it, the order of turns is the outermost `for` over figures that is running."""
    running = _running(fight)
    headings = [f"Round {fight.period}" if isinstance(fight.period, int) else fight.period.title()]
    phases = [(each.event, each.cells) for each in running[1:] if isinstance(each.event, Phase)]
    titles = [fight.evaluate(phase.title, dict(cells)) for phase, cells in phases if phase.title]
    headings += titles or [proper_name(phase.name) for phase, _ in phases[-1:]]
    if not fight.pending:
        return Turns(headings[:1], [], "", [])
    named = [*(value for each in running for value in each.fields.values()), fight.pending.who]
    now = next((each.id for each in named if isinstance(each, Combatant)), "")
    if up_next := run.encounter.ruleset.report.up_next:
        return Turns(headings, [], now, [each.id for each in fight.evaluate(up_next, {}) if each])
    for items, place in fight.loops.values():
        if all(isinstance(each, Combatant) for each in items):
            before, after = (
                [each.id for each in part if health_of(run, each) < 2]
                for part in (items[:place], items[place + 1 :])
            )
            return Turns(headings, before, items[place].id, after)
    return Turns(headings, [], now, [])


def _running(fight: RewindableFight) -> list[Occurrence]:
    """Outermost first."""
    events, event = list[Occurrence](), fight.bus.running if fight.pending else None
    while event:
        events.insert(0, event)
        event = event.parent
    return events


def sheet(thing: Thing) -> dict[str, Any]:
    """Every field, in words."""
    return {name: shown(thing[name]) for name in thing.kind.fields if name != "name"}
