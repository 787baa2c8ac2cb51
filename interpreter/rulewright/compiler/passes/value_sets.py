"""Abstract interpretation of terms: the set of values that each can have in any fight of a scene.

A list stands for the items that it may hold, so the empty set is a list that is always empty.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from itertools import product
from math import prod
from typing import Any

from rulewright.language import operations
from rulewright.language.limits import Refusal
from rulewright.rules import terms as t
from rulewright.rules.map_functions import WITHOUT_A_MAP, GroundCall
from rulewright.rules.model import Field
from rulewright.rules.scene import Scene
from rulewright.rules.terms import BEARER, SELF, THIS, Term, Var
from rulewright.rules.types import BOOL, NAMED, TEXT, ListOf, MapOf, OneOf, Type

Values = frozenset[Any]
#: In a set: any value but `none`.
ANY = object()
NEVER, SOME, NO, EITHER = map(frozenset[Any], ((), [ANY], [False], [False, True]))
#: The names of the conditions that somebody may have, and the catalog entries that things are made from.
CONDITIONS, LINEAGES = "conditions", "lineages"
#: A set of numbers or dice that grows past this is widened to `ANY`.
_MOST = 8


def anything(type_: Type) -> Values:
    if isinstance(type_, ListOf):
        return packed(anything(type_.item), type_.item)
    never_none = isinstance(type_, OneOf | MapOf) or type_ in NAMED.values()
    return EITHER if type_ is BOOL else SOME if never_none else SOME | {None}


def exactly(value: object) -> Values:
    items = value if isinstance(value, list) else [value]
    return widened(frozenset(ANY if isinstance(each, list | dict) else each for each in items))


def widened(values: Values) -> Values:
    if ANY in values or (len(values) > _MOST and not all(isinstance(each, str) for each in values)):
        return SOME | {None} if None in values else SOME
    return values


def packed(values: Values, item: Type) -> Values:
    """What a list of such items stands for. Nothing is known of a list within a list."""
    return SOME if isinstance(item, ListOf) else values


def unpacked(values: Values, items: Type) -> Values:
    nested = isinstance(items, ListOf) and isinstance(items.item, ListOf)
    return anything(items.item) if values and nested else values  # type: ignore[attr-defined]


def may_be(values: Values, truth: bool) -> bool:
    return truth in values or ANY in values


class ValueSets(ABC):
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        #: Those of every term that may be worked out at all.
        self.values: dict[Term, Values] = {}
        #: Terms that may fail, and so must be worked out even if they can have only one value.
        self.fallible: set[Term] = set()
        #: Goes up at each place that may fail.
        self.doubts = 0

    @abstractmethod
    def get(self, key: object) -> Values:
        """Those of a name, field, formula or table, so far."""

    @abstractmethod
    def put(self, key: object, values: Values) -> None: ...

    @abstractmethod
    def bind(self, var: Var, values: Values) -> None:
        """Like `put`, for a name that is only read from here on."""

    @abstractmethod
    def bound(self, var: Var) -> bool:
        """Whether the values of a name are followed."""

    @abstractmethod
    def meet(self, term: Term) -> None:
        """Called as each term is first found to be worked out."""

    def of(self, term: Term) -> Values:
        if (before := self.values.get(term)) is None:
            self.meet(term)
        elif type(term) is t.Const:
            return before
        doubts, found = self.doubts, self._work_out(term)
        self.values[term] = widened(found | before) if before and before != found else found
        if self.doubts > doubts:
            self.fallible.add(term)
        return found

    def _work_out(self, term: Term) -> Values:
        match term:
            case t.Const():
                return exactly(term.value)
            case t.Variable():
                if term.var in (SELF, BEARER, THIS):
                    return SOME
                return self.get(term.var) if self.bound(term.var) else anything(term.type)
            case t.Read():
                owners = self.of(term.owner)
                self.doubts += None in owners
                return self._field(term.field, term.base) if ANY in owners else NEVER
            case t.EventField():
                return _union(map(self.get, term.fields))
            case t.Compare():
                return self._compare(term)
            case t.Logic():
                return self._logic(term)
            case t.Conditional():
                test, branches = self.of(term.test), ((True, term.then), (False, term.otherwise))
                return _union([self.of(branch) for truth, branch in branches if may_be(test, truth)])
            case t.Arithmetic():
                return self._applied(_arithmetic(term), term)
            case t.Not() | t.Negate():
                return self._applied((lambda x: not x) if isinstance(term, t.Not) else (lambda x: -x), term)
            case t.Call():
                return self._call(term)
            case t.FormulaCall():
                for (var, _), argument in zip(term.formula.parameters, term.arguments, strict=True):
                    self.put(var, self.of(argument))
                return self.get(term.formula)
            case t.Bind():
                self.bind(term.var, self.of(term.given))
                return self.of(term.body)
            case t.Where() | t.Each() | t.Ranked() | t.Reduced():
                return self._over_a_list(term)
            case t.ListLiteral():
                return _union([packed(self.of(item), item.type) for item in term.items])
            case t.Option():
                return self._field(term.option, base=True)
        given = [self.of(arg) for arg in term.args]
        match term:
            case t.Doses():
                self.doubts += None in given[0]
                return SOME if term.condition.name in self.get(CONDITIONS) else NEVER
            case t.MadeFrom() if term.entry.name not in self.get(LINEAGES):
                return NO
            case t.TableCall():
                self.doubts += 1
                return self.get(term.table)
            case t.Make() | t.State() | t.History():
                return SOME
        return anything(term.type)

    def _field(self, field: Field, base: bool) -> Values:
        return _union([self.get(field), self.get(("stored", field))]) if base else self.get(field)

    def _logic(self, term: t.Logic) -> Values:
        decisive, found = term.operator == "or", NEVER
        for operand in term.operands:
            values = self.of(operand)
            found |= {decisive} if may_be(values, decisive) else NEVER
            if not may_be(values, not decisive):
                return found
        return found | {not decisive}

    def _compare(self, term: t.Compare) -> Values:
        among = term.operator.endswith("in") and isinstance(term.right.type, ListOf)
        if not among and term.operator not in ("==", "!="):
            return self._applied(operations.OPERATORS[term.operator], term)
        left, right, wanted = self.of(term.left), self.of(term.right), term.operator in ("==", "in")
        if isinstance(term.left.type, ListOf) or (not among and isinstance(term.right.type, ListOf)):
            return EITHER
        if not left or not (right or among):
            return NEVER
        if not (left & right or (ANY in left and right - {None}) or (ANY in right and left - {None})):
            return exactly(not wanted)
        return exactly(wanted) if not among and len(left | right) == 1 and ANY not in left else EITHER

    def _call(self, term: t.Call) -> Values:
        body = term.body
        if term.purity == "pure" and not isinstance(term.type, ListOf) and term.type is not TEXT:
            return self._applied(body, term)
        given = [self.of(arg) for arg in term.arguments]
        if isinstance(body, GroundCall) and not self.scene.map and body.name in WITHOUT_A_MAP:
            return exactly(WITHOUT_A_MAP[body.name])
        if body is operations.concatenated:
            return _union(given)
        return given[0] if body in (operations.without, operations.shuffled) else anything(term.type)

    def _applied(self, function: Callable[..., object], term: Term) -> Values:
        given = [self.of(arg) for arg in term.args]
        if any(isinstance(arg.type, ListOf) for arg in term.args):
            return anything(term.type)
        if any(ANY in each for each in given) or prod(map(len, given)) > _MOST**2:
            return anything(term.type) if all(given) else NEVER
        found = NEVER
        for arguments in product(*given):
            try:
                found |= exactly(function(*arguments))
            except (Refusal, ArithmeticError, AttributeError):
                self.doubts += 1
        return widened(found)

    def _over_a_list(self, term: t.Where | t.Each | t.Ranked | t.Reduced) -> Values:
        items = self.of(term.items)
        item, inner = unpacked(items, term.items.type), []
        if items and not isinstance(term, t.Reduced):
            self.bind(term.var, item)
            inner = [self.of(arg) for arg in term.args[1:]]
        if isinstance(term, t.Where):
            return items if items and may_be(inner[0], True) else NEVER
        if isinstance(term, t.Each):
            return packed(inner[0], term.result.type) if items else NEVER
        if term.how in ("count", "any", "sum"):
            return anything(term.type) if items else exactly(self.scene.ruleset.blank(term.type))
        if term.how == "sorted":
            return items
        self.doubts += 1  # There may be nothing to pick.
        return item | (anything(term.type) & {None})


def _union(sets: Iterable[Values]) -> Values:
    return widened(NEVER.union(*sets))


def _arithmetic(term: t.Arithmetic) -> Callable[[Any, Any], object]:
    operator = operations.OPERATORS[term.operator]
    return (lambda a, b: operations.sized(operator(a, b))) if term.limited else operator
