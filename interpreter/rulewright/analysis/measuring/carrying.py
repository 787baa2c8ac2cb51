"""Carries survivors into the next fight while it runs, so that it is compiled only once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from rulewright.analysis.measuring.arms import side_in
from rulewright.encounters.encounter import Encounter
from rulewright.encounters.lasting import everything_lasts, lasting_fields, names_somebody, settled_fields
from rulewright.engine.state import State
from rulewright.engine.things import Combatant, Side, Thing
from rulewright.language.formatting import Named, proper_name
from rulewright.language.symbols import Counts
from rulewright.rules.model import Condition, Field, Kind, Recipe
from rulewright.rules.reachability import Reach
from rulewright.rules.scene import Member, Scene
from rulewright.rules.terms import SELF, Call, Const, Make, Term, variable
from rulewright.rules.types import INT, POINT, innermost

#: Of those who were spawned in earlier fights and are still with the side: the entry that each came from.
Followers = tuple[str, ...]
_PLAIN = {int, float, bool, str, tuple, type(None)}


class Carrier:
    """Makes a scene of the later fight in which what lasts is read, at each set-up, from whoever `arrive`."""

    def __init__(
        self, earlier: Encounter, reach: Reach, later: Encounter, side: str, before: "Carrier | None"
    ):
        """`reach` is all that the earlier fight can come to."""
        self._ruleset, self._scene, self._side = later.ruleset, later.scene, side_in(later, side)
        self._reach, self._doses = reach, everything_lasts(earlier)
        party, position = side_in(earlier, side), earlier.ruleset.report.position
        #: By id, the fields that keep their values though they are not `lasting`.
        self._settled: dict[str, set[str]] = {
            each.id: {field.name for field in settled_fields(each.recipe)}.union(
                before._settled.get(each.id, ()) if before else ()
            )
            for each in list[Any]([party, *party.members])
        }
        self._lasting = {field.name for field in lasting_fields(earlier)}
        stored = [*earlier.ruleset.combatant.stored, *earlier.ruleset.side.stored]
        places = (each for each in stored if each is position or (earlier.scene.map and each.type is POINT))
        left = set(places)
        #: The fields that can be carried at all. A place means nothing on other ground.
        self._known = {(str(each.owner), each.name, str(each.type)) for each in stored if each not in left}
        self._unchanged = {
            each.name for each in earlier.ruleset.combatant.stored if each not in reach.changed
        }
        self._sources: dict[str, Thing] = {}
        self._ids: dict[Thing, str] = {}
        self._gone: set[str] = set()
        self._copies: dict[Thing, Thing] = {}

    def arrive(self, side: Side, survivors: Sequence[Combatant], cast: dict[str, Thing]) -> Followers:
        """Say who comes out of the earlier fight, whose `cast` must stay as it is until the later is over."""
        spawned = sorted((who for who in survivors if who.id not in self._settled), key=_entry)
        followers = tuple(map(_entry, spawned))
        self._sources = {key: cast[key] for key in self._settled}
        self._sources |= zip(self._follower_ids(followers), spawned, strict=True)
        kept = {side, *survivors}
        self._ids = {thing: key for key, thing in self._sources.items() if thing in kept}
        self._gone = self._sources.keys() - self._ids.values()
        return followers

    def scene(self, followers: Followers) -> Scene:
        side, carried = self._side, set[Field]()

        def made(recipe: Recipe, names: Iterable[str]) -> Recipe:
            values = {
                name: Call(term.type, term.span, (term,), self._present, "reads the fight")
                for name, term in recipe.values.items()
                if names_somebody(term) and _holds_the_cast(recipe.kind.fields[name])
            }
            for field in filter(None, map(recipe.kind.fields.get, set(names) - values.keys())):
                if (str(field.owner), field.name, str(field.type)) in self._known:
                    carried.add(field)
                    who = variable(SELF, recipe.kind, recipe.span)
                    read = partial(self._read, field.name)
                    values[field.name] = Call(field.type, recipe.span, (who,), read, "reads the fight")
            conditions = [] if self._doses and names else recipe.conditions
            return replace(recipe, values=recipe.values | values, conditions=conditions)

        recipes: dict[object, Recipe] = {}

        def member(each: Member) -> Member:
            ours = each.id in self._settled and each in side.members
            names = frozenset(self._lasting | self._settled[each.id] if ours else ())
            if (each.recipe, names) not in recipes:
                recipes[each.recipe, names] = made(each.recipe, names)
            return replace(each, recipe=recipes[each.recipe, names])

        sides = [
            replace(
                each,
                recipe=made(each.recipe, self._settled[side.id] if each is side else ()),
                members=list(map(member, each.members)),
            )
            for each in self._scene.sides
        ]
        for key, entry in zip(self._follower_ids(followers), followers, strict=True):
            recipe = made(self._beside_the_side(entry), self._lasting | self._unchanged)
            joined = Member(key, proper_name(key), recipe, side.recipe.tactic or recipe.tactic)
            sides[self._scene.sides.index(side)].members.append(joined)
        return replace(self._scene, sides=sides, queries=self._samples(carried), arrange=self._arrange)

    def _follower_ids(self, followers: Followers) -> list[str]:
        taken = [each.id for each in self._scene.members] if followers else []
        for entry in followers:
            taken.append(next(key for number in count(1) if (key := f"{entry}_{number}") not in taken))
        return taken[len(taken) - len(followers) :]

    def _beside_the_side(self, entry: str) -> Recipe:
        recipe, position = self._recipe(self._ruleset.combatant, entry), self._ruleset.report.position
        if not (position and self._side.members):
            return recipe
        place = self._side.members[0].recipe.values[position.name]
        return replace(recipe, values=recipe.values | {position.name: place})

    def _recipe(self, kind: Kind, entry: str) -> Recipe:
        found, span = self._ruleset.catalog.get(entry), self._side.recipe.span
        if found and found.kind is kind:
            return found
        blanks = {each.name: Const(each.type, span, self._ruleset.blank(each.type)) for each in kind.stored}
        defaults = {each.name: each.value for each in kind.stored if each.value}
        return Recipe(kind.name, span, kind=kind, values={**blanks, **defaults})

    def _samples(self, carried: set[Field]) -> list[Term]:
        """One of each thing and dose that may be carried in. Never made, they keep their rules in play."""
        span, ruleset, kinds = self._side.recipe.span, self._ruleset, list[Kind]()
        fields = sorted(carried, key=lambda each: each.name)
        for field in fields:
            if isinstance(kind := innermost(field.type), Kind) and kind.declared and kind not in kinds:
                kinds.append(kind)
                fields += kind.stored

        def sample(recipe: Recipe, **more: Any) -> Term:
            values = {each.name: unknown(each.type) for each in recipe.kind.stored}
            return Make(recipe.kind, span, (), replace(recipe, values=values, **more))

        def unknown(type_: Any) -> Term:
            return Call(type_, span, (), id, "reads the fight")

        held = {each.name for each in self._reach.held if isinstance(each, Recipe | Condition)}
        entries = [each for name, each in ruleset.catalog.items() if name in held and each.kind in kinds]
        samples = [sample(each) for each in (*entries, *(self._recipe(kind, "") for kind in kinds))]
        if self._doses:
            doses = [(each, unknown(INT)) for name, each in ruleset.conditions.items() if name in held]
            samples.append(sample(self._recipe(ruleset.combatant, ""), conditions=doses))
        return samples

    def _arrange(self, fight: State) -> None:
        side: Any = fight.by_id[self._side.id]
        side.members = [who for who in side.members if who.id not in self._gone]
        fight.combatants = [who for who in fight.combatants if who.id not in self._gone]
        self._copies = {}
        for who in side.members if self._doses else ():
            for old in getattr(self._sources.get(who.id), "doses", ()):
                if condition := self._ruleset.conditions.get(old.id):
                    dose = self._filled(fight, condition.kind, old)
                    dose.condition, dose.timed = condition, old.timed
                    fight.give(who, dose, None, old.duration)

    def _read(self, name: str, fight: State, who: Thing) -> Any:
        return self._copy(fight, self._sources[who.id].stored(name))

    def _present(self, fight: State, value: Any) -> Any:
        """The later fight's own values may name those who never reach it."""
        if isinstance(value, list):
            return [each for each in value if not (isinstance(each, Thing) and each.id in self._gone)]
        return None if isinstance(value, Thing) and value.id in self._gone else value

    def _copy(self, fight: State, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        match value:
            case Thing() if value.kind.declared and value.kind.name in self._ruleset.kinds:
                return self._copies.get(value) or self._filled(
                    fight, self._ruleset.kinds[value.kind.name], value
                )
            case Thing() if value in self._ids:
                return fight.by_id[self._ids[value]]
            case Named():
                return None
            case Counts():
                dice = self._ruleset.dice
                return (dice.pool if type(value).__name__ == "Pool" else dice.tally)(value.as_map())
            case list():
                pairs = ((item, self._copy(fight, item)) for item in value)
                return [new for old, new in pairs if new is not None or old is None]
            case dict():
                keys = ((self._copy(fight, key), item) for key, item in value.items())
                return {key: self._copy(fight, item) for key, item in keys if key is not None}
        return value

    def _filled(self, fight: State, kind: Kind, old: Thing) -> Any:
        new = self._copies[old] = fight.blank(kind)
        origin = self._ruleset.catalog.get(_entry(old)) if kind.declared and old.origin else None
        new.id, new.name, new.origin = old.id, old.name, origin
        for field in kind.stored:
            if (own := old.kind.fields.get(field.name)) and not own.derived:
                value = self._copy(fight, getattr(old, own.slot))
            else:
                start = origin.values[field.name] if origin else field.value
                value = start.value if isinstance(start, Const) else self._ruleset.blank(field.type)
            setattr(new, field.slot, value)
        return new


def _entry(thing: Thing) -> str:
    return thing.origin.name if thing.origin else thing.kind.name


def _holds_the_cast(field: Field) -> bool:
    return isinstance(kind := innermost(field.type), Kind) and not kind.declared
