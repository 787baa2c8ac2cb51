"""Conditional constant propagation over a whole scene.

It starts from the belief that nothing happens, and follows values from the cast through fields, events and
formulas until no set of them grows. What is never reached is dead code, and what has one value is a constant.
"""

from collections import defaultdict
from collections.abc import Iterable

from rulewright.compiler.passes import value_sets as sets
from rulewright.compiler.passes.value_sets import ANY, NEVER, SOME, Values, anything, exactly, may_be
from rulewright.rules import effects as fx
from rulewright.rules import model as m
from rulewright.rules import terms as t
from rulewright.rules.reachability import Reach, body
from rulewright.rules.scene import Scene
from rulewright.rules.terms import Const, Term, Var
from rulewright.rules.types import NUMBERS, ListOf, innermost

_TACTICS = "tactics"


class Propagation(sets.ValueSets, Reach):
    def __init__(self, scene: Scene, *roots: object) -> None:
        sets.ValueSets.__init__(self, scene)
        #: The effects that may run.
        self.runs: set[fx.Effect] = set()
        self._sets: dict[object, Values] = {}
        self._readers: dict[object, dict[object, None]] = defaultdict(dict)
        self._outdated: dict[object, None] = {}
        self._failing: set[object] = set()
        self._idle: set[m.Rule] = set()
        self._unit: object = None
        Reach.__init__(self, scene.ruleset, *roots, told=False)
        self.live -= self._idle

    def __call__(self, term: Term) -> Term:
        """The term without what is settled."""
        if (values := self.values.get(term)) is None:
            return term.mapped(self)
        if not (isinstance(term, Const) or term.rolls or term in self.fallible):
            if isinstance(term.type, ListOf) and not values:
                return Const(term.type, term.span, [])
            if not isinstance(term.type, ListOf) and len(values) == 1 and ANY not in values:
                return Const(term.type, term.span, *values)
        if isinstance(term, t.Logic):
            return term.but(operands=tuple(self(each) for each in term.operands if each in self.values))
        if isinstance(term, t.Conditional):
            unused = Const(term.type, term.span, self.ruleset.blank(term.type))
            return term.mapped(lambda arg: self(arg) if arg in self.values else unused)
        return term.mapped(self)

    def constant(self, field: m.Field) -> Values:
        """The one value that a field has in every thing, or else nothing."""
        values = self._sets.get(field, NEVER)
        settled = len(values) == 1 and ANY not in values and field not in self._failing
        return values if settled and not isinstance(field.type, ListOf) else NEVER

    def never_none(self, key: object) -> bool:
        return key in (t.SELF, t.BEARER, t.THIS) or None not in self._sets.get(key, {None})

    def get(self, key: object) -> Values:
        self._readers[key][self._unit] = None
        self.doubts += key in self._failing
        return self._sets.get(key, NEVER)

    def put(self, key: object, values: Values) -> None:
        before = self._sets.setdefault(key, NEVER)
        if not values <= before and (wider := sets.widened(before | values)) != before:
            self._sets[key] = wider
            self._outdated |= self._readers.pop(key, {})

    def bind(self, var: Var, values: Values) -> None:
        self._sets[var] = sets.widened(values | self._sets.get(var, NEVER))

    def bound(self, var: Var) -> bool:
        return var in self._sets

    def meet(self, term: Term) -> None:
        self._note(term)

    def _settle(self) -> None:
        while self._waiting or self._outdated:
            super()._settle()
            # Fields come first, since they are quick and many rules wait for them.
            fields: list[object] = [unit for unit in self._outdated if isinstance(unit, m.Field)]
            for unit in fields or list(self._outdated):
                del self._outdated[unit]
                self._look_into(unit)

    def _look_into(self, unit: object) -> None:
        self._unit, doubts = unit, self.doubts
        match unit:
            case m.Field():
                self._settle_field(unit)
            case m.Rule():
                self._rule(unit)
            case m.Event():
                self._event(unit)
            case m.Recipe():
                self.put(_TACTICS, exactly(unit.tactic))
                self.put(sets.LINEAGES, exactly([each.name for each in unit.lineage]))
                self._all(duration for _, duration in unit.conditions)
                for name, value in unit.values.items():
                    self.put(("stored", unit.kind.fields[name]), self.of(value))
            case m.Condition():
                self.put(sets.CONDITIONS, exactly(unit.name))
                self._all([unit.duration, *(tick.when for tick in unit.ticks)])
            case m.Formula() | m.Table():
                for term in [unit.value] if isinstance(unit, m.Formula) else [row[2] for row in unit.rows]:
                    self.put(unit, self.of(term) if term else NEVER)
            case _:
                self._generic(body(unit))
        if self.doubts > doubts and unit not in self._failing:
            self._failing.add(unit)
            self._outdated |= self._readers.pop(unit, {})

    def _generic(self, written: Iterable[object]) -> None:
        for each in written:
            if isinstance(each, t.BaseTerm | fx.BaseEffect):
                self.of(each) if isinstance(each, t.BaseTerm) else self._run([each])  # type: ignore[arg-type, list-item]
            elif isinstance(each, list | tuple | dict):
                self._generic(each.values() if isinstance(each, dict) else each)

    def _all(self, terms: Iterable[Term | None]) -> list[Values]:
        return [self.of(term) for term in terms if term]

    def _passes(self, *tests: Term | None) -> bool:
        return all(may_be(self.of(test), True) for test in tests if test)

    def _default(self, field: m.Field) -> Values:
        return self.of(field.value) if field.value else exactly(self.ruleset.blank(field.type))

    def _settle_field(self, field: m.Field) -> None:
        if field.derived or field.owner is None:
            self.put(("stored", field), self._default(field))
        elif given := self._given_by_the_interpreter(field):
            self._default(field)
            self.put(("stored", field), given)
        values = self.get(("stored", field)) | self.get(("modified", field))
        for bound, keep in ((field.high, min), (field.low, max)):
            if bound and len(ends := self.of(bound)) == 1 and ANY not in ends | values:
                values = frozenset(keep(each, *ends) for each in values)
            elif bound:
                values |= ends
        self.put(field, values)

    def _given_by_the_interpreter(self, field: m.Field) -> Values:
        owner, dose = field.owner, self.ruleset.dose
        if field.fixed and innermost(field.type) is dose.fields["condition"].type:
            return self.get(sets.CONDITIONS)
        if (field.fixed and field.name not in ("source", "by")) or (field.name == "who" and _built_in(owner)):
            return SOME
        placed = field is self.ruleset.report.position and self.scene.map
        of_a_dose = isinstance(owner, m.Kind) and dose in (owner, owner.parent)
        return anything(field.type) if field.fixed or placed or of_a_dose or _built_in(owner) else NEVER

    def _event(self, event: m.Event) -> None:
        if isinstance(event, m.Phase):
            for field in (each for each in event.fields.values() if each.owner is event):
                items = event.items if field is event.each else None
                self.put(("stored", field), self._items(items) if items else self._default(field))
            self._all([event.items, event.repeat, event.when])
        self._run(event.effects)

    def _items(self, items: Term) -> Values:
        return sets.unpacked(self.of(items), items.type)

    def _rule(self, rule: m.Rule) -> None:
        doubts, items = self.doubts, rule.items if isinstance(rule, m.Trigger) else None
        forced = isinstance(rule, m.Action) and bool(self.get(("emitted", rule.event)))
        if isinstance(rule, m.Action):
            self._reach(rule.event.fields.values())
            self.put(("stored", rule.event.fields["actor"]), SOME)
        if isinstance(rule, m.Trigger) and rule.each and items:
            self.bind(rule.each, self._items(items))
        possible = (not items or bool(self.of(items))) and self._passes(rule.when)
        # A rule that never fires is still tried if that may fail, or rolls.
        needed = (not possible and self.doubts > doubts) or any(x.rolls for x in (items, rule.when) if x)
        if isinstance(rule, m.Modifier) and rule.target and rule.value and possible:
            amount, sets_it = self.of(rule.value), rule.operation == "set"
            possible = not (rule.operation == "add" and amount == {0} and self.doubts == doubts)
            if possible:
                self.put(("modified", rule.target), amount if sets_it else anything(rule.target.type))
        if isinstance(rule, m.Action) and (possible or forced):
            for choice, field in zip(rule.choices, list(rule.event.fields.values())[1:], strict=True):
                self.put(("stored", field), answers := self._answers(choice))
                possible &= bool(answers) or isinstance(choice.type, ListOf)
        if possible := possible and self._paid_and_wanted(rule):
            self._run(rule.cost.payment if rule.cost else [])
        if not (possible or forced or needed):
            self._idle.add(rule)
            return
        self._idle.discard(rule)
        if possible or forced:
            self._reach([rule.event] if isinstance(rule, m.Action) else [])
            self._run(rule.effects)

    def _paid_and_wanted(self, rule: m.Rule) -> bool:
        self._all([rule.limit.times, rule.limit.each] if rule.limit else [])
        if not self._passes(*(rule.cost.checks if rule.cost else ())):
            return False
        if (isinstance(rule, m.Trigger) and not self._all([rule.asked])) or not rule.prefer:
            return True
        wanted = any(each is ANY or each > 0 for each in self._scores(rule.prefer))
        return wanted or "random" in self.get(_TACTICS)

    def _scores(self, prefer: m.Preference) -> Values:
        in_use = (term for name, term in prefer.by_tactic.items() if name in self.get(_TACTICS))
        return NEVER.union(*self._all([prefer.usual, *in_use]))

    def _answers(self, choice: m.Choice) -> Values:
        if choice.items:
            none = choice.optional and self._passes(choice.optional)
            self.bind(choice.it, answers := self._items(choice.items) | ({None} if none else NEVER))
            self._scores(choice.prefer)
        else:
            self.bind(choice.it, answers := self._scores(choice.prefer))
        self._all([choice.valid])
        return answers

    def _run(self, effects: list[fx.Effect]) -> None:
        for effect in effects:
            if not isinstance(effect, fx.Say):
                self._follow(effect)
                if effect not in self.runs:
                    self.runs.add(effect)
                    self._note(effect)

    def _follow(self, effect: fx.Effect) -> None:
        match effect:
            case fx.Let():
                self.bind(effect.var, self.of(effect.value))
            case fx.Change():
                self._change(effect)
            case fx.If():
                test = self.of(effect.test)
                self._run(effect.then if may_be(test, True) else [])
                self._run(effect.otherwise if may_be(test, False) else [])
            case fx.For():
                self.bind(effect.var, self._items(effect.items))
                self._run(effect.body if self.of(effect.items) else [])
            case fx.While() | fx.Later():
                passes = self._passes(effect.test if isinstance(effect, fx.While) else effect.when)
                self._run(effect.body if passes else [])
            case fx.Choose():
                self._all([effect.by])
                self.bind(effect.answer, self._answers(effect.choice) | anything(effect.choice.type) & {None})
            case fx.Emit():
                self._emit(effect)
            case _:
                self._generic(vars(effect).values())

    def _change(self, effect: fx.Change) -> None:
        place = effect.place
        self.of(place)
        # A number that is added to would only grow, one pass at a time, until it was widened.
        fields, counts = t.fields_read(place), place.type in NUMBERS
        stored = NEVER.union(self.of(place), *(self.get(("stored", field)) for field in fields))
        self.bind(effect.old, SOME if counts else stored)
        values = self.of(effect.value)
        if isinstance(place, t.Variable):
            self.put(place.var, values if self.bound(place.var) else anything(place.type))
        for field in fields:
            self.put(("stored", field), values)

    def _emit(self, effect: fx.Emit) -> None:
        event, given = effect.event, {name: self.of(term) for name, term in effect.values.items()}
        self.put(("emitted", event), SOME)
        for outer in event.outwards() if isinstance(event, m.Phase) else [event]:
            for name, field in outer.fields.items():
                if name in given and field is event.fields.get(name):
                    self.put(("stored", field), given[name])
                    continue
                if event.sort != "action":
                    self.put(("stored", field), self._default(field))
                if isinstance(event, m.Phase) or (effect.named and event.sort == "action"):
                    self.put(("stored", field), exactly(self.ruleset.blank(field.type)))


def _built_in(owner: m.Record | None) -> bool:
    return isinstance(owner, m.Event) and owner.sort in ("roll", "gain", "lose", "spawn")
