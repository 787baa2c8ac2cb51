"""A side's actions, optional triggers and held things, and the fight in which it is denied one of them."""

from dataclasses import replace
from time import thread_time
from typing import NamedTuple

from rulewright.analysis.measuring.batches import CompiledArm
from rulewright.analysis.tuning.draft import side_of
from rulewright.analysis.tuning.trials import make_adjustable
from rulewright.encounters.encounter import Encounter
from rulewright.rules import terms as t
from rulewright.rules.model import Action, Condition, Field, Recipe, Rule, Ruleset, Trigger
from rulewright.rules.scene import Side
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, INT
from rulewright.source.diagnostics import RulesError


class Option(NamedTuple):
    id: str
    #: `action`, `trigger` or `thing`.
    sort: str
    #: False for a rule of a condition or of a reinforcement, which the side may never come to have.
    certain: bool = True


class Ending(NamedTuple):
    won: int
    #: The places of the rules that fired, each with how often.
    fired: dict[int, int]
    rounds: int


def options_of(encounter: Encounter, side: Side) -> list[Option]:
    recipes = [each.recipe for each in side.members]
    held = {each for recipe in recipes for made in _within(recipe) for each in made.lineage[:1]}
    spawned = encounter.context.spawned
    options: dict[str, Option] = {}
    for rule in encounter.ruleset.rules:
        if rule in encounter.scene.reach.live and _who(rule, encounter.ruleset):
            certain = not rule.holders or not held.isdisjoint(rule.holders)
            if certain or any(isinstance(each, Condition) or each.name in spawned for each in rule.holders):
                certain |= rule.name in options and options[rule.name].certain
                options[rule.name] = Option(rule.name, rule.sort, certain)
    # A thing that has the id of its own action, as a spell does, is weighed as that.
    for recipe in recipes:
        for kept in recipe.kind.keeping:
            for made in _made(recipe.values[kept.name]):
                if _without(recipe, kept, name := _id(made, kept)) is not recipe.values[kept.name]:
                    options.setdefault(name, Option(name, "thing"))
    return list(options.values())


def _within(recipe: Recipe) -> list[Recipe]:
    return [recipe, *(each for made in recipe.things for each in _within(made.recipe))]


def _made(value: Term) -> list[t.Make]:
    return [part for part in reversed(list(value.walk())) if isinstance(part, t.Make)]


def _id(made: t.Make, kept: Field) -> str:
    return made.recipe.name if made.recipe.lineage else kept.name


def _without(recipe: Recipe, kept: Field, name: str) -> Term:
    """A field's value without the things of one id. Where it holds just one, its default takes the place."""

    def denied(term: Term) -> bool:
        return isinstance(term, t.Make) and _id(term, kept) == name

    def cleared(term: Term) -> Term:
        if denied(term):
            return t.Const(term.type, term.span, None)
        if isinstance(term, t.ListLiteral) and any(map(denied, term.items)):
            return term.but(items=tuple(each for each in term.items if not denied(each)))
        return term.mapped(cleared)

    value = recipe.values[kept.name]
    return kept.value if denied(value) and kept.value and not denied(kept.value) else cleared(value)


def _who(rule: Rule, ruleset: Ruleset) -> Term | None:
    """Who decides on it, unless that is nobody or the gm."""
    if isinstance(rule, Action):
        return t.EventField(ruleset.combatant, rule.span, (rule.event.fields["actor"],))
    return rule.asked if isinstance(rule, Trigger) and not isinstance(rule.asked, t.Const) else None


class Restrictions:
    """It changes the encounter's rules. All that are forbidden share one compiled fight."""

    def __init__(self, encounter: Encounter, side: str, options: list[Option]) -> None:
        self._encounter, self._side, ruleset = encounter, side, encounter.ruleset
        self._numbers = {each.id: n for n, each in enumerate(options, 1) if each.sort != "thing"}
        self._forbidden: list[float] = [0]
        self._rules: dict[str, set[int]] = {name: set() for name in self._numbers}
        switch = ruleset.options["forbidden option"] = Field("forbidden", encounter.tree.span, type=INT)
        make_adjustable(switch, self._forbidden, 0)
        for place, rule in enumerate(ruleset.rules):
            if rule.name in self._numbers and (who := _who(rule, ruleset)):
                self._rules[rule.name].add(place)
                self._forbid(rule, who, switch)
        self._arms: dict[str | None, CompiledArm] = {None: CompiledArm(encounter, {})}
        self._failed: set[Option] = set()
        self._compiling = 0.0
        self._at_random = any(
            each.tactic == "random" for each in (*encounter.scene.recipes, *ruleset.catalog.values())
        )

    def _forbid(self, rule: Rule, who: Term, switch: Field) -> None:
        ruleset, span = self._encounter.ruleset, rule.span
        side = (
            t.Read(ruleset.side, span, who, ruleset.combatant.fields["side"])
            if who.type is ruleset.combatant
            else who
        )
        ways = (
            t.Compare(
                BOOL, span, t.Option(INT, span, switch), t.Const(INT, span, self._numbers[rule.name]), "!="
            ),
            t.Compare(BOOL, span, who, t.Const(who.type, span, None), "=="),
            t.Compare(BOOL, span, side, t.CastMember(ruleset.side, span, self._side), "!="),
        )
        allowed = t.Logic(BOOL, span, ways, "or")
        rule.when = t.Logic(BOOL, span, (*t.conjuncts(rule.when), allowed), "and") if rule.when else allowed

    def _arm(self, option: Option | None) -> CompiledArm:
        thing = option.id if option and option.sort == "thing" else None
        if thing and thing not in self._arms:
            began, scene, ours = thread_time(), self._encounter.scene, side_of(self._encounter, self._side)
            poorer = {
                old: replace(
                    old,
                    values=old.values | {kept.name: _without(old, kept, thing) for kept in old.kind.keeping},
                )
                for old in (each.recipe for each in ours.members)
            }
            side = replace(ours, members=[replace(each, recipe=poorer[each.recipe]) for each in ours.members])
            scene = replace(scene, sides=[side if each is ours else each for each in scene.sides])
            self._arms[thing] = CompiledArm(replace(self._encounter, scene=scene), {})
            self._compiling += thread_time() - began
        return self._arms[thing]

    def time_compiling(self) -> float:
        """Since this was last asked."""
        seconds, self._compiling = self._compiling, 0.0
        return seconds

    def play(self, seed: int, option: Option | None) -> Ending:
        fight, number = self._arm(option).fight, self._numbers.get(option.id, 0) if option else 0
        if self._forbidden != [number]:
            self._forbidden[0] = number
            self._arms[None].fight.set_up_afresh()
        fight.fired[:] = [0] * len(fight.fired)
        won, rounds = fight.play(
            seed,
            self._encounter.rounds,
            lambda end, _: (any(each.id == self._side for each in end.winners), end.round),
        )
        return Ending(int(won), {place: times for place, times in enumerate(fight.fired) if times}, rounds)

    def changed(self, option: Option, free: dict[int, Ending]) -> dict[int, Ending] | None:
        """Of the fights of these seeds, those that go otherwise without the option. None if one fails."""
        rules = None if self._at_random else self._rules.get(option.id)
        # A fight in which a rule was not used is the same without it.
        seeds = [seed for seed, ending in free.items() if rules is None or not rules.isdisjoint(ending.fired)]
        try:
            endings = {seed: self.play(seed, option) for seed in seeds if option not in self._failed}
        except RulesError:
            self._failed.add(option)
        if option in self._failed:
            return None
        return {seed: ending for seed, ending in endings.items() if ending != free[seed]}
