"""Searches whose answers are kept until something that they read changes.

A programmer would keep a list of who is still in the fight, and not look through everybody each time.
This finds such lists, and any other search that depends on at most one thing, in any ruleset.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from rulewright.compiler.layout import Layout, Memo
from rulewright.compiler.passes.fold_constants import conjunction
from rulewright.rules import terms as t
from rulewright.rules.model import Field, Kind
from rulewright.rules.terms import Term, Var, conjuncts
from rulewright.rules.types import INT, NUMBERS, POINT, ListOf

#: What an answer depends on: a field, a condition, or who is in the fight. A number that is only compared
#: with a constant comes with that comparison, since it can change a good deal before the answer does.
Watch = tuple[object, tuple[str, float] | None]
ROSTER = "roster"
Name = t.Variable | t.EventField
#: These cannot fail, so that it does no harm to work them out sooner than the engine would.
_SAFE = t.Const | Name | t.Read | t.Compare | t.Logic | t.Not | t.Doses | t.MadeFrom
#: These depend on nothing but the terms within them. Any other sort must be allowed by `Memoizer._note`.
PURE = (
    t.Const | t.Option | t.Binder | t.Reduced | t.Item | t.Lookup | t.MadeFrom | t.Arithmetic | t.Compare
    | t.Negate | t.Not | t.Logic | t.Conditional | t.ListLiteral | t.PointLiteral | t.MapLiteral
)  # fmt: skip


def key_of(name: Name) -> object:
    return name.var if isinstance(name, t.Variable) else name.fields


@dataclass(slots=True)
class _Facts:
    #: The names from outside that a term reads: a term for each, and whether only its side is read.
    inputs: dict[object, tuple[Name, bool]] = field(default_factory=dict)
    watches: set[Watch] = field(default_factory=set)
    steady: bool = True
    searches: bool = False


class Memoizer:
    def __init__(self, layout: Layout) -> None:
        self.layout, self._side = layout, layout.ruleset.combatant.fields["side"]
        #: The slots to clear at each change, and whether each is kept by key.
        self.watchers: dict[Watch, dict[str, bool]] = {}
        self._memos: dict[Hashable, Memo] = {}
        self._facts: dict[Term, _Facts] = {}
        #: Numbers by which things are matched up, which are more likely to name a group than to count.
        self._labels: set[Field] = set()

    def __call__(self, term: Term) -> Term:
        searches = any(isinstance(part, t.Where | t.Each | t.Ranked) for part in term.walk())
        return self._rewritten(term) if searches else term

    def _rewritten(self, term: Term) -> Term:
        if not term.args or _memo_body(term) or not (facts := self._about(term)).searches:
            return term
        lively = self._lively(facts)
        fused = isinstance(term.type, ListOf) and not isinstance(term, t.Ranked)
        if facts.steady and self._keyed(facts) and not (lively and (fused or facts.inputs)):
            return self._remembered(term, self._parts(term) if lively else term)
        return self._parts(term)

    def _parts(self, term: Term) -> Term:
        if isinstance(term, t.Where) and not term.rolls:
            tests = conjuncts(term.test)
            settled = next((n for n, test in enumerate(tests) if not self._safe(test, term.var)), len(tests))
            for count in range(min(settled, len(tests) - 1), 0, -1):
                shorter = term.but(test=conjunction(tests[:count]))
                if (facts := self._about(shorter)).steady and self._keyed(facts) and not self._lively(facts):
                    return term.but(
                        items=self._remembered(shorter, shorter),
                        test=self._rewritten(conjunction(tests[count:])),
                    )
        return term.mapped(self._rewritten)

    def _safe(self, test: Term, item: Var) -> bool:
        def safe(part: Term) -> bool:
            if isinstance(part, t.Doses) or (isinstance(part, t.Read) and part.field is not self._side):
                return t.is_name(part.args[0], item) or self._side_of(part.args[0]) is not None
            return isinstance(part, _SAFE) or (isinstance(part, t.Reduced) and part.how in ("any", "count"))

        return all(map(safe, test.walk()))

    def _side_of(self, term: Term) -> Name | None:
        """The NAME of `NAME.side`."""
        read = isinstance(term, t.Read) and term.field is self._side
        return term.args[0] if read and isinstance(term.args[0], Name) else None

    def _keyed(self, facts: _Facts) -> bool:
        return len(facts.inputs) <= 1 and all(
            isinstance(term.type, Kind) for term, _ in facts.inputs.values()
        )

    def _lively(self, facts: _Facts) -> bool:
        """Whether what it reads is likely to change about as often as it is asked for."""
        moving = (what for what, test in facts.watches if isinstance(what, Field) and test is None)
        return any(each.type in (*NUMBERS, POINT) and each not in self._labels for each in moving)

    def _remembered(self, term: Term, body: Term) -> Term:
        facts = self._about(term)
        given, by_side = next(iter(facts.inputs.values()), (None, False))
        shape, body = _shape(term, {}), self._narrowed(body).but()  # Not the term that its call replaces.
        if shape not in self._memos:
            name = self.layout.slot("memo", shape, {} if given else None)
            self._memos[shape] = Memo(name, term.span, value=body, given=given, by_side=by_side)
            for watch in facts.watches:
                self.watchers.setdefault(watch, {})[name] = bool(given)
        made = t.FormulaCall(term.type, term.span, (given,) if given else (), self._memos[shape])
        self._facts[made] = facts
        return made

    def _narrowed(self, term: Term) -> Term:
        """A kept list that must be found again is looked for among those who could ever be on it."""
        if isinstance(term, t.Where) and isinstance(term.items, t.State):
            tests = conjuncts(term.test)
            lasting = tuple(test for test in tests if self._about(test).watches <= {(ROSTER, None)})
            if 0 < len(lasting) < len(tests) and all(self._safe(test, term.var) for test in tests):
                ever = term.but(test=conjunction(lasting))
                rest = conjunction(tuple(test for test in tests if test not in lasting))
                return term.but(items=self._remembered(ever, ever), test=rest)
        counts = isinstance(term, t.Reduced) and term.how in ("any", "count")
        return term.mapped(self._narrowed) if counts else term

    def _about(self, term: Term) -> _Facts:
        if term not in self._facts:
            self._facts[term] = self._work_out(term)
        return self._facts[term]

    def _work_out(self, term: Term) -> _Facts:
        if isinstance(term, Name):
            return _Facts({key_of(term): (term, False)})
        if name := self._side_of(term):
            return _Facts({key_of(name): (name, True)})
        facts, test = _Facts(searches=isinstance(term, t.Where | t.Each | t.Ranked)), None
        match term:
            case t.Compare(left=t.Read() as read, right=t.Const() as bound, operator=sign) if (
                bound.type in NUMBERS
            ):
                term, test = read, (sign, bound.value)
            case t.Compare(left=t.Read() as one, right=t.Read() as other, operator="==" | "!=") if (
                one.field is other.field and one.type is INT
            ):
                self._labels.add(one.field)
        own = term.var if isinstance(term, t.Binder) else None
        for place, inner in enumerate(map(self._about, term.args)):
            for key, (given, by_side) in inner.inputs.items():
                if not (place and key is own) and facts.inputs.get(key, (given, True))[1]:
                    facts.inputs[key] = given, by_side
            facts.watches |= inner.watches
            facts.steady &= inner.steady
            facts.searches |= inner.searches
        facts.steady &= self._note(facts, term, test)
        return facts

    def _note(self, facts: _Facts, term: Term, test: tuple[str, float] | None) -> bool:
        """Add what the term itself depends on. False if that cannot be watched."""
        layout = self.layout
        match term:
            case t.Read(field=read):
                facts.watches |= {(read, test)} if read in layout.reach.changed else set()
                facts.watches |= {(ROSTER, test)} if read.fixed else set()
                of_a_thing = read.owner in layout.ruleset.kinds.values()
                return of_a_thing and layout.plain(read) and not (read.fixed and read.name == "conditions")
            case t.Doses():
                facts.watches.add((term.condition, None))
            case t.State(name="combatants"):
                facts.watches.add((ROSTER, None))
            case t.State():
                return term.name in ("sides", "encounter")
            case t.TableCall():
                return all(isinstance(row, t.Const) for _, _, row in term.table.rows)
            case t.Call():
                return term.purity == "pure"
            case _:
                return isinstance(term, PURE)
        return True


def _memo_body(term: Term) -> Term | None:
    return term.formula.value if isinstance(term, t.FormulaCall) and isinstance(term.formula, Memo) else None


def _shape(term: Term, bound: dict[object, int]) -> Hashable:
    """Equal for two terms that differ only in their names."""
    if isinstance(term, Name):
        return bound.get(key_of(term), -1)
    inner = {**bound, term.var: len(bound)} if isinstance(term, t.Binder) else bound
    own = [repr(each) if isinstance(term, t.Const | t.Lookup) else each for each in term.particulars()]
    return (
        type(term).__name__,
        *own,
        *(_shape(arg, inner if place else bound) for place, arg in enumerate(term.args)),
    )
