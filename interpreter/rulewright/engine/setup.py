"""Making things from their recipes, and setting a fight up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rulewright.engine.fields import bounded
from rulewright.engine.state import THING_WORK
from rulewright.engine.things import Combatant, Dose, Names, Side, Thing
from rulewright.language.formatting import plain_words
from rulewright.rules.model import Condition, Field, Kind, Recipe, Ruleset
from rulewright.rules.reachability import needs, own_reads
from rulewright.rules.scene import Scene
from rulewright.rules.terms import SELF, Const, Option, Read, Term

if TYPE_CHECKING:
    from rulewright.engine.fight import Fight


def set_up(fight: Fight) -> None:
    fight.assemble(lambda kind: blank(fight, kind))
    for option in options_in_order(fight.scene.ruleset):
        fight.options[option] = default(fight, option, {})
    fight.ground.build()
    make(fight, fight.scene.encounter, thing=fight.encounter)
    for recipe, ids in cast_in_order(fight.scene).items():
        for each in ids:
            make(fight, recipe, thing=fight.by_id[each])
    fight.ground.place_cast()


def blank(fight: Fight, kind: Kind) -> Any:
    ruleset = fight.scene.ruleset
    thing = Dose() if kind.parent else {ruleset.combatant: Combatant, ruleset.side: Side}.get(kind, Thing)()
    thing.kind, thing.fight, thing.origin = kind, fight, None
    if isinstance(thing, Combatant):
        thing.doses, thing.held = (), {}
    return thing


def default(fight: Fight, field: Field, names: Names) -> Any:
    return fight.evaluate(field.value, names) if field.value else fight.scene.ruleset.blank(field.type)


def make(fight: Fight, recipe: Recipe, given: Sequence[Any] = (), thing: Thing | None = None) -> Thing:
    """Fill in a blank thing. What depends on its other fields comes last, once it holds its rules."""
    made: Thing = thing or blank(fight, recipe.kind)
    names: Names = {SELF: made, **dict(zip(recipe.parameters, given, strict=True))}
    made.origin = recipe.lineage[0] if recipe.lineage else None
    if recipe.kind.declared:
        made.id, made.name = recipe.name, recipe.title or plain_words(recipe.name)
        made.serial = _serial(fight, made.id) if fight.scene.ruleset.format > 1 else None
    else:
        fight.outfitting = made.id
    fight.spend(THING_WORK)
    if recipe not in fight.field_orders:
        fight.field_orders[recipe] = fields_in_order(recipe)
    early, late = fight.field_orders[recipe]
    for fields in (early, late):
        for field in fields:
            start = recipe.values[field.name]
            value = start.value if isinstance(start, Const) else fight.evaluate(start, names, recipe)
            setattr(made, field.slot, bounded(fight, field, value, made))
        if fields is early and isinstance(made, Combatant):
            for condition, duration in recipe.conditions:
                dose, lasts = new_dose(fight, condition, duration, {}, names)
                fight.give(made, dose, None, lasts)
            fight.rehold(made)
    if not recipe.kind.declared:
        fight.outfitting = ""
    return made


def _serial(fight: Fight, word: str) -> tuple[str, int]:
    """What is made for nobody, as by a `spawn`, comes after all others of its id."""
    made, owner = fight.serials.setdefault(word, {}), fight.outfitting
    made[owner] = 1 + (made.get(owner, 0) if owner else max(made.values(), default=0))
    return owner, made[owner]


def new_dose(
    fight: Fight, condition: Condition, duration: Term | None, values: dict[str, Term], names: Names
) -> tuple[Dose, int]:
    """A dose that nobody has yet, and its duration."""
    length = duration or values.get("duration") or condition.duration
    lasts = fight.evaluate(length, names) if length else 0
    dose = blank(fight, condition.kind)
    dose.id, dose.name, dose.condition = condition.name, plain_words(condition.name), condition
    dose.timed = length is not None
    for field in condition.kind.stored:
        if field.owner is condition.kind:
            given = values.get(field.name)
            value = fight.evaluate(given, names) if given else default(fight, field, {SELF: dose})
            setattr(dose, field.slot, bounded(fight, field, value, dose))
    return dose, lasts


def options_in_order(ruleset: Ruleset) -> Iterable[Field]:
    """Each after those that it reads."""
    order: dict[Field, None] = {}

    def visit(option: Field) -> None:
        for part in option.value.walk() if option.value and option not in order else ():
            if isinstance(part, Option):
                visit(part.option)
        order[option] = None

    for each in ruleset.options.values():
        visit(each)
    return order


def cast_in_order(scene: Scene) -> dict[Recipe, list[str]]:
    """The ids that each recipe fills in: the sides, and then the members, those of one recipe together."""
    groups = {side.recipe: [side.id] for side in scene.sides}
    for member in scene.members:
        groups.setdefault(member.recipe, []).append(member.id)
    return groups


def fields_in_order(recipe: Recipe) -> tuple[list[Field], list[Field]]:
    """Those whose starting values do not read the thing itself; and the rest, each after what it reads."""
    late: dict[Field, None] = {}
    seen: set[tuple[Field, bool]] = set()

    def visit(field: Field, modified: bool) -> None:
        if (field, modified) in seen:
            return
        seen.add((field, modified))
        start = recipe.values.get(field.name) if not field.derived else None
        written = (term for term in (start, field.low, field.high) if term and not isinstance(term, Const))
        reads = [read for term in written for read in _reads_of_self(term)]
        for read in reads:
            visit(read.field, not read.base)
        if start and reads:
            late[field] = None
        for read in needs(field, modified) if modified or field.derived else ():
            visit(read.field, not read.base)

    stored = recipe.kind.stored
    plain = {field: None for field in stored if isinstance(recipe.values[field.name], Const)}
    for each in stored:
        if each not in plain or each.low or each.high:
            visit(each, False)
    rest = (field for field in stored if field not in plain)
    return [field for field in (*plain, *rest) if field not in late], list(late)


@lru_cache(1024)
def _reads_of_self(term: Term) -> list[Read]:
    """Most starting values are defaults, which many recipes share."""
    return list(own_reads(term, {SELF}, set()))
