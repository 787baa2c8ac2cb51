"""Quicker ways to the very same values, for what rules work out most often."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby

from rulewright.compiler.caching import Caching
from rulewright.compiler.passes.cache_results import MARKS
from rulewright.compiler.passes.memoize import Name, key_of
from rulewright.language.geometry import WHOLE, distance, rounded
from rulewright.rules import terms as t
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, INT

_LONGEST_SUM = 200


class StrengthReduction(Caching):
    #: The distances that the filters around this point have measured, unrounded, by their ends.
    _lengths: tuple[tuple[str, ast.expr], ...] = ()

    @contextmanager
    def measured(self, test: Term) -> Iterator[None]:
        """Within a filter that starts by measuring, the same distance is not measured again."""
        outer = self._lengths
        if _measures(test) and not isinstance(test.args[1], t.Const) and not test.rolls:
            self._lengths = (*outer, (self._ends(test.args[0])[1], self.held(self._exact(test.args[0]))))
        yield
        self._lengths = outer

    @contextmanager
    def nearer(self, length: Term, limit: ast.expr) -> Iterator[None]:
        """Code written inside runs only if a distance, unrounded, is under a limit."""
        outer, (ends, spelled) = self._lengths, self._ends(length)
        with self.when(self.code("(_0 := dist(_1)) < _2", exact := self.fresh(), ends, limit)):
            self._lengths = (*outer, (spelled, exact))
            yield
        self._lengths = outer

    def _exact(self, length: Term) -> ast.expr:
        ends, spelled = self._ends(length)
        return dict(self._lengths).get(spelled) or self.code("dist(_0)", ends)

    def _rounded(self, length: ast.expr) -> ast.expr:
        return self.code("(_0 * 1e6 + _1 - _1) / 1e6", length, self.const(WHOLE))

    def _ends(self, length: Term) -> tuple[list[ast.expr], str]:
        ends = [self.value(end) for end in length.args]
        return ends, " ".join(map(ast.dump, ends))

    def compared_distance(self, term: t.Compare) -> ast.expr | None:
        """A distance need only be rounded where it is within a hair of a limit that is not a constant."""
        if not _measures(term) or term.rolls:
            return None
        exact, within = self._exact(term.left), term.operator in ("<", "<=")
        if isinstance(term.right, t.Const):
            edge = _first_length(term.right.value, beyond=term.operator in ("<=", ">"))
            return self.code("_0 < _1" if within else "_0 >= _1", exact, self.const(edge))
        limit, over = self.value(term.right), self.fresh()
        clear = (
            "(_0 := _1 - _2) < 1e-6 and (_0 < -1e-6" if within else "(_0 := _1 - _2) > -1e-6 and (_0 > 1e-6"
        )
        return self.code(f"{clear} or _3 {term.operator} _2)", over, exact, limit, self._rounded(exact))

    def distance(self, term: Term) -> ast.expr:
        return self._rounded(self._exact(term))

    def merged_marks(self, term: t.Logic) -> list[Term]:
        """Its operands, with `has(WHO, A) or has(WHO, B) or ...` as one test of bits."""
        merged: list[Term] = []
        for who, run in groupby(term.operands, _whose if term.operator == "or" else lambda _: None):
            tests = list(run)
            if who and len(tests) > 1:
                doses = [each.args[0] for each in tests if isinstance(each.args[0], t.Doses)]
                bits = sum({self.layout.marks.get(each.condition, 0) for each in doses})
                marks = t.Attribute(INT, term.span, doses[0].args[0], MARKS)
                found = t.Arithmetic(INT, term.span, marks, t.Const(INT, term.span, bits), "&")
                tests = [t.Reduced(BOOL, term.span, found, "any")]
                self.module.settle(tests[0])
            merged += tests
        return merged

    def summed_counts(self, term: t.Arithmetic) -> ast.expr | None:
        """A sum of so many of each die or symbol is built in one go."""
        if (
            term.operator == "-"
            or term.size >= _LONGEST_SUM
            or (term.operator == "*" and not isinstance(term.left, t.Const))
        ):
            return None
        blank = self.ruleset.blank(term.type)
        assert isinstance(blank, tuple)
        columns: list[ast.expr | None] = [None] * len(blank)
        others: list[ast.expr] = []
        for part in _summands(term):
            unit, times = (
                part.args if isinstance(part, t.Arithmetic) and part.operator == "*" else (part, None)
            )
            if not isinstance(unit, t.Const):
                others.append(self.value(part))
                continue
            count = self.held(self.value(times)) if times else self.const(1)
            if times:
                self.sized(count, low=False)
                count = self.code("_0 if _0 > 0 else 0", count)
            for place, each in enumerate(unit.value):
                if each:
                    more = count if each == 1 else self.code("_0 * _1", count, self.const(each))
                    so_far = columns[place]
                    columns[place] = self.code("_0 + _1", so_far, more) if so_far else more
        if any(columns) or not others:
            counts = [each or self.const(0) for each in columns]
            others.append(self.code("_0([_1])", self.const(type(blank)), counts))
        total, *rest = others
        for each_other in rest:
            total = self.local(self.code("_0 + _1", total, each_other))
        return total


def is_distance(term: Term) -> bool:
    return isinstance(term, t.Call) and term.body is distance


def _whose(test: Term) -> object:
    """The NAME of `has(NAME, CONDITION)`."""
    doses = test.items if isinstance(test, t.Reduced) and test.how == "any" else None
    return key_of(doses.who) if isinstance(doses, t.Doses) and isinstance(doses.who, Name) else None


def _measures(test: Term) -> bool:
    ordered = isinstance(test, t.Compare) and test.operator in ("<", "<=", ">", ">=")
    return ordered and is_distance(test.args[0])


@cache
def _first_length(limit: float, beyond: bool) -> float:
    """The least length that rounds to this limit, or with `beyond` to more than it."""
    low, high = -1.0, 2.0 * abs(limit) + 1.0
    while low < (middle := (low + high) / 2) < high:
        reached = rounded(middle) > limit if beyond else rounded(middle) >= limit
        low, high = (low, middle) if reached else (middle, high)
    return high


def _summands(term: Term) -> list[Term]:
    if isinstance(term, t.Arithmetic) and term.operator == "+":
        return [part for arg in term.args for part in _summands(arg)]
    return [term]
