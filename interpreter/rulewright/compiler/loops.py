"""Loops, and operations on lists. Filters and maps are fused into the one loop that uses them."""

import ast
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from operator import attrgetter

from rulewright.compiler.strength_reduction import StrengthReduction
from rulewright.compiler.writer import FEW
from rulewright.engine.state import EVENT_WORK, PASS_WORK
from rulewright.language import operations
from rulewright.language.limits import MOST_PASSES
from rulewright.rules import terms as t
from rulewright.rules.model import Phase, Record
from rulewright.rules.terms import Term

#: Loops that together make no more passes than this are not counted as work, since counting takes time too.
_UNCOUNTED = 500
_MOST_NESTED = 12
#: What each item does to the result so far.
_REDUCING = {
    "count": "_0 += 1",
    "any": "_0 = True\nbreak",
    "sum": "_0 = _0 + _1",
    "first": "_0 = _1\nbreak",
    "last": "_0 = _1",
}
_ItemGate = Callable[[ast.expr], AbstractContextManager[None]]


class Loops(StrengthReduction):
    #: The most passes that the loops around this point of an expression can make.
    _passes = 1

    @contextmanager
    def stream(
        self, items: Term, outermost: bool = True, gate: _ItemGate | None = None, listing: bool = False
    ) -> Iterator[tuple[ast.expr, ast.For]]:
        """Code written inside runs once for each item. Gives the item, and the loop.

        A `gate` may turn items away before any filter sees them. With `listing`, the list is being made.
        """
        names, items = self.names, self.optimised(items)
        with ExitStack() as stack:
            # Filters that roll are not fused with later ones, which would change the order of the draws.
            whole = not listing and self.key_for(items)
            if not whole and isinstance(items, t.Where | t.Each) and (outermost or not items.rolls):
                item, loop = stack.enter_context(
                    self.stream(items.items, False, gate if isinstance(items, t.Where) else None)
                )
                with self.binding({items.var: item}):
                    if isinstance(items, t.Where):
                        stack.enter_context(self.measured(items.test))
                        self.require(items.test, stack)
                    else:
                        item = self.held(self.value(items.result))
            elif not whole and isinstance(items, t.Bind):
                stack.enter_context(self.binding({items.var: self.held(self.value(items.given))}))
                item, loop = stack.enter_context(self.stream(items.body, False, gate))
            else:
                made = self.held(self.sequence(items))
                stack.enter_context(self._counted_loop(items, made))
                loop = stack.enter_context(self.each(item := self.fresh(), made))
                if gate:
                    stack.enter_context(gate(item))
            with self.binding(names, alone=True):
                yield item, loop

    @contextmanager
    def _counted_loop(self, items: Term, made: ast.expr) -> Iterator[None]:
        outer = self._passes
        self._passes *= max(1, self.layout.longest(items))
        if self._passes > _UNCOUNTED:
            with self.unless_few(length := self.code("len(_0)", made), free=outer * FEW <= _UNCOUNTED):
                self.spend(length, check=self.loops > 0)
        yield
        self._passes = outer

    def _free_passes(self) -> int:
        """How many passes of a loop of effects go uncounted. Only one, unless this runs once a round."""
        phases = self.within.outwards() if isinstance(self.within, Phase) else None
        once = phases and not any(p.items or p.repeat or p in self.layout.reach.emitted for p in phases)
        return FEW if once else 1

    @contextmanager
    def _pass_work(self) -> Iterator[ast.expr]:
        """The work of one pass of a loop of effects, which is known once they are written."""
        work, before = self.const(0), self.module.publishings
        yield work
        assert isinstance(work, ast.Constant)
        work.value = PASS_WORK + EVENT_WORK * (self.module.publishings - before)

    @contextmanager
    def repeating(self) -> Iterator[ast.expr]:
        """A loop that the code inside must break out of, before the limit. Gives the passes done."""
        with (
            self._pass_work() as work,
            self.each(done := self.fresh(), self.const(range(MOST_PASSES + 1))) as loop,
        ):
            with self.unless_few(done, self.loops == 1, self._free_passes() - 1):
                self.spend(work)
            yield done
        with self.into(loop.orelse):
            self.write("hand_over()")

    @contextmanager
    def looping(self, items: Term) -> Iterator[ast.expr]:
        """A loop over a list that is taken at the start."""
        made = self.held(self.sequence(items))
        longest, length = self.layout.longest(self.optimised(items)), self.code("len(_0)", made)
        with self._pass_work() as work:
            if longest > (few := self._free_passes()) or self.loops:
                with self.unless_few(length, not self.loops, few):
                    if longest > MOST_PASSES:
                        self.write("if _0 > _1: hand_over()", length, self.const(MOST_PASSES))
                    self.spend(self.code("_0 * _1", work, length))
            with self.each(item := self.fresh(), made):
                yield item

    def require(self, test: Term, stack: ExitStack) -> None:
        """Until the stack is closed, what is written runs only if the test holds."""
        tests = t.conjuncts(test := self.optimised(test))
        for part in tests if len(tests) < _MOST_NESTED else (test,):
            if self.known(part) is not True:
                stack.enter_context(self.when(self.value(part)))

    def never(self, test: Term | None, *earlier: Term | None) -> bool:
        """Whether a test is false in every fight, and nothing that is worked out before it rolls."""
        return (
            test is not None and not any(term.rolls for term in earlier if term) and self.known(test) is False
        )

    def sequence(self, items: Term) -> ast.expr:
        """A list that is only looked through, for which a tuple of doses will do as it is."""
        if not isinstance(doses := self.optimised(items), t.Doses):
            return self.value(items)
        if doses.condition in self.layout.reach.held:
            return self.code("_0._1", self.value(doses.who), self.layout.holding([doses.condition]))
        return self.code("_0.doses[:0]", self.value(doses.who))

    def everyones(self, holding: str) -> ast.expr:
        """Each bearer and copy of some held rules."""
        return self.code("S.gather(_0) if S._1 is None else S._1", self.const(holding), holding)

    def listed(self, term: Term) -> ast.expr:
        kept = self.local(self.code("[]"))
        with self.stream(term, listing=True) as (item, _loop):
            self.write("_0.append(_1)", kept, item)
        return kept

    def reduced(self, term: t.Reduced) -> ast.expr:
        how, items = term.how, term.items
        if how != "sum" and not _is_filtered(items):
            listed = self.sequence(items)
            if how in ("count", "any"):
                return self.code("len(_0)" if how == "count" else "not not _0", listed)
            end = self.const(0 if how == "first" else -1)
            return self._picked(term, self.local(self.code("_0[_1] if _0 else None", self.held(listed), end)))
        picks = how in ("first", "last")
        result = self.local(self.const(None if picks else self.ruleset.blank(term.type)))
        with self.stream(items) as (item, _):
            self.write(_REDUCING[how], result, item)
        return self._picked(term, result) if picks else result

    def _picked(self, term: Term, found: ast.expr) -> ast.expr:
        if not isinstance(term.type, Record):
            self.write("if _0 is None: hand_over()", found)
        return found

    def _key(self, term: t.Ranked, item: ast.expr) -> ast.expr:
        with self.binding({term.var: item}):
            made = [self.value(key) for key in term.keys]
        return made[0] if len(made) == 1 else self.code("(_0,)", made)

    def ranked(self, term: t.Ranked) -> ast.expr:
        if term.how == "sorted":
            return self._sorted(term)
        found, best = self.local(self.const(None)), self.local(self.const(None))
        with self.stream(term.items, outermost=False) as (item, _):
            sign, key = ">" if term.how == "highest" else "<", self.held(self._key(term, item))
            self.write(f"if _0 is None or _1 {sign} _0: _0 = _1; _2 = _3", best, key, found, item)
        return self._picked(term, found)

    def _sorted(self, term: t.Ranked) -> ast.expr:
        first, listed = term.keys[0], self.held(self.value(term.items))
        key = first.operand if isinstance(first, t.Negate) else first
        with self._counted_loop(term.items, listed):
            by_field = len(term.keys) == 1 and isinstance(key, t.Read) and t.is_name(key.owner, term.var)
            if by_field and isinstance(key, t.Read) and self.layout.plain(key.field):
                getter, backwards = self.const(attrgetter(key.field.slot)), self.const(key is not first)
                return self.code("sorted(_0, key=_1, reverse=_2)", listed, getter, backwards)
            ranks = self.local(self.code("[]"))
            with self.each(item := self.fresh(), listed):
                self.write("_0.append(_1)", ranks, self._key(term, item))
        return self.code("_0(_1, _2)", self.const(operations.ordered), listed, ranks)


def _is_filtered(items: Term) -> bool:
    return _is_filtered(items.body) if isinstance(items, t.Bind) else isinstance(items, t.Where | t.Each)
