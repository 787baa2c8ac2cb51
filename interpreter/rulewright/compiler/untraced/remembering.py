"""For untraced fights: searches whose answers are kept until something that they read changes.

A programmer would keep a list of who is still in the fight, and not look through everybody each time.
This finds such lists, and any other search that depends on at most one thing, in any ruleset.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from rulewright.compiler.layout import Layout
from rulewright.compiler.untraced.simplifying import conjunction, conjuncts, rebuilt
from rulewright.rules.model import Field, Kind
from rulewright.rules.terms import BINDERS, Term, Var
from rulewright.rules.types import NUMBERS, POINT, ListOf

#: What an answer depends on: a field, a condition, or who is in the fight. A number that is only compared
#: with a constant comes with that comparison, since it can change a good deal before the answer does.
Watch = tuple[object, tuple[str, float] | None]
ROSTER = "roster"
_SEARCHES = ("where", "each", "sorted", "highest", "lowest")
#: These cannot fail, so that it does no harm to work them out sooner than a traced fight would.
_SAFE = {"const", "var", "here", "field", "compare", "and", "or", "not", "has", "is"}
_STEADY = _SAFE | {*BINDERS, "base", "item", "lookup", "arithmetic", "negate", "if", "list", "point", "map"}
_STEADY |= {"count", "any", "sum", "first", "last", "min", "max", "call", "state", "option", "table"}


@dataclass(slots=True)
class _Facts:
    #: The names from outside that a term reads: a term for each, and whether only its side is read.
    inputs: dict[object, tuple[Term, bool]] = field(default_factory=dict)
    watches: set[Watch] = field(default_factory=set)
    steady: bool = True
    searches: bool = False


@dataclass(eq=False)
class Memo:
    """A kept answer: one, or else one for each thing given, or for each side of those."""

    slot: str
    body: Term
    given: Term | None
    by_side: bool


class Memory:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        #: The slots to clear at each change, and whether each is kept by key.
        self.watchers: dict[Watch, dict[str, bool]] = {}
        self._memos: dict[Hashable, Memo] = {}
        self._facts: dict[Term, _Facts] = {}

    def rewrite(self, term: Term) -> Term:
        if not term.args or term.op == "memo" or not (facts := self._about(term)).searches:
            return term
        lively = self._lively(facts)
        fused = isinstance(term.type, ListOf) and term.op != "sorted"
        if facts.steady and self._keyed(facts) and not (lively and (fused or facts.inputs)):
            return self._remembered(term, self._parts(term) if lively else term)
        return self._parts(term)

    def _parts(self, term: Term) -> Term:
        if term.op == "where" and not term.rolls:
            items, tests = term.args[0], conjuncts(term.args[1])
            settled = next(
                (n for n, test in enumerate(tests) if not self._safe(test, term.value)), len(tests)
            )
            for count in range(min(settled, len(tests) - 1), 0, -1):
                shorter = rebuilt(term, items, conjunction(tests[:count]))
                if (facts := self._about(shorter)).steady and self._keyed(facts) and not self._lively(facts):
                    rest = self.rewrite(conjunction(tests[count:]))
                    return rebuilt(term, self._remembered(shorter, shorter), rest)
        return rebuilt(term, *map(self.rewrite, term.args))

    def _safe(self, test: Term, item: Var) -> bool:
        side = self.layout.ruleset.combatant.fields["side"]

        def sure(owner: Term) -> bool:
            return owner.value is item or (owner.value is side and owner.args[0].op in ("var", "here"))

        reads = [part for part in test.walk() if part.op in ("field", "has") and part.value is not side]
        return all(part.op in _SAFE for part in test.walk()) and all(sure(part.args[0]) for part in reads)

    def _keyed(self, facts: _Facts) -> bool:
        return len(facts.inputs) <= 1 and all(
            isinstance(term.type, Kind) for term, _ in facts.inputs.values()
        )

    def _lively(self, facts: _Facts) -> bool:
        """Whether what it reads is likely to change about as often as it is asked for."""
        moving = (what for what, test in facts.watches if isinstance(what, Field) and test is None)
        return any(each.type in (*NUMBERS, POINT) for each in moving)

    def _remembered(self, term: Term, body: Term) -> Term:
        facts = self._about(term)
        given, by_side = next(iter(facts.inputs.values()), (None, False))
        shape, body = _shape(term, {}), self._narrowed(body)
        if shape not in self._memos:
            name = self.layout.slot("memo", shape, {} if given else None)
            self._memos[shape] = Memo(name, body, given, by_side)
            for watch in facts.watches:
                self.watchers.setdefault(watch, {})[name] = bool(given)
        return Term("memo", term.type, term.span, body, *([given] if given else []), value=self._memos[shape])

    def _narrowed(self, term: Term) -> Term:
        """A kept list that must be found again is looked for among those who could ever be on it."""
        if term.op == "where" and term.args[0].op == "state":
            tests = conjuncts(term.args[1])
            lasting = tuple(test for test in tests if self._about(test).watches <= {(ROSTER, None)})
            if 0 < len(lasting) < len(tests) and all(self._safe(test, term.value) for test in tests):
                ever = rebuilt(term, term.args[0], conjunction(lasting))
                rest = conjunction(tuple(test for test in tests if test not in lasting))
                return rebuilt(term, self._remembered(ever, ever), rest)
        return rebuilt(term, self._narrowed(term.args[0])) if term.op in ("any", "count") else term

    def _about(self, term: Term) -> _Facts:
        if term not in self._facts:
            self._facts[term] = self._work_out(term)
        return self._facts[term]

    def _work_out(self, term: Term) -> _Facts:
        op, args, what = term.op, term.args, term.value
        if op in ("var", "here"):
            return _Facts({what: (term, False)})
        if (
            op == "field"
            and what is self.layout.ruleset.combatant.fields["side"]
            and args[0].op in ("var", "here")
        ):
            return _Facts({args[0].value: (args[0], True)})
        if op == "memo":
            return self._about(args[0])
        facts = _Facts(steady=op in _STEADY and not term.rolls, searches=op in _SEARCHES)
        test = None
        if op == "compare" and args[0].op == "field" and args[1].op == "const" and args[1].type in NUMBERS:
            test, op, what, args = (what, args[1].value), "field", args[0].value, args[0].args
        for place, inner in enumerate(map(self._about, args)):
            for name, (key, by_side) in inner.inputs.items():
                if not (place and op in BINDERS and name is what) and facts.inputs.get(name, (key, True))[1]:
                    facts.inputs[name] = key, by_side
            facts.watches |= inner.watches
            facts.steady &= inner.steady
            facts.searches |= inner.searches
        self._note(facts, op, what, test)
        return facts

    def _note(self, facts: _Facts, op: str, what: object, test: tuple[str, float] | None) -> None:
        layout = self.layout
        if isinstance(what, Field) and op != "option":
            of_a_thing = what.owner in layout.ruleset.kinds.values()
            facts.steady &= (
                of_a_thing and layout.plain(what) and not (what.fixed and what.name == "conditions")
            )
            if what in layout.reach.changed or what.fixed:
                facts.watches.add((ROSTER if what.fixed else what, test))
        elif op == "has" and what is None:
            facts.watches |= {(each, None) for each in layout.conditions}
        elif op == "has" or (op == "state" and what == "combatants"):
            facts.watches.add((what if op == "has" else ROSTER, None))
        elif op == "table":
            facts.steady &= all(row.op == "const" for _, _, row in what.rows)  # type: ignore[attr-defined]
        elif op in ("state", "call"):
            facts.steady &= what not in ("round", "winner", "doses")


def _shape(term: Term, bound: dict[object, int]) -> Hashable:
    """Equal for two terms that differ only in their names."""
    if term.op in ("var", "here"):
        return bound.get(term.value, -1)
    if term.op == "memo":
        return _shape(term.args[0], bound)
    if term.op in BINDERS:
        inner = {**bound, term.value: len(bound)}
        return term.op, _shape(term.args[0], bound), *(_shape(arg, inner) for arg in term.args[1:])
    value = repr(term.value) if term.op in ("const", "sum", "lookup") else term.value
    return term.op, value, *(_shape(arg, bound) for arg in term.args)
