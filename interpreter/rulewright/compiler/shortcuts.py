"""Quicker ways to the very same values, for what rules work out most often."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.compiler.values import Values
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, COUNTS, INT

#: Comparisons of a count that only ask whether there is anything, and the answer if there is.
_WHETHER_ANY = {(">", 0): True, (">=", 1): True, ("!=", 0): True, ("==", 0): False, ("<", 1): False}
#: A distance is rounded to a millionth. `math.dist` is off by far less than the margin, and within
#: the margin of a turning point the exact `distance` decides.
_HALF, _MARGIN = 5e-7, 1e-8
#: Adding this to a float and taking it off again rounds it to a whole number.
_WHOLE = 1.5 * 2.0**52
_LONGEST_SUM = 200


def _measures(term: Term) -> bool:
    while term.op == "formula":
        term = term.value.value
    return term.op == "call" and term.value == "distance"


class Shortcuts(Values):
    def op_compare(self, term: Term, left: Term, right: Term) -> ast.expr:
        if not self.layout.traced and not term.rolls:
            if left.op == "count" and right.op == "const" and (term.value, right.value) in _WHETHER_ANY:
                found = self.value(Term("any", BOOL, term.span, *left.args))
                return found if _WHETHER_ANY[term.value, right.value] else self.code("not _0", found)
            if term.value in ("<", "<=", ">", ">=") and _measures(left):
                return self._within(term.value, left, right)
        return super().op_compare(term, left, right)

    @contextmanager
    def _ends(self, term: Term) -> Iterator[list[ast.expr] | None]:
        """The two points that a term measures between, unless that is out of sight in a large formula."""
        if term.op == "call":
            yield [self.value(arg) for arg in term.args]
            return
        with self.inlined(term) as body:
            if body is None:
                yield None
            else:
                with self._ends(body) as ends:
                    yield ends

    def _within(self, operator: str, length: Term, limit: Term) -> ast.expr:
        with self._ends(length) as ends:
            pass
        if ends is None:
            return self.code(f"_0 {operator} _1", self.value(length), self.value(limit))
        known, reach = self.known(limit), self.held(self.value(limit))
        closed, near = operator in ("<=", ">"), self.fresh()
        turning = _HALF if closed else -_HALF
        measured, start = self.code("dist(_0) - _1", ends, reach), 0.0
        if isinstance(known, int | float) and round(known, 6) == known and abs(known) < 1e6:
            measured, start = self.code("dist(_0)", ends), known
        elif limit.type is not INT:
            turning = 0
        margin = _MARGIN if turning else 2 * _HALF
        low, high = self.const(start + turning - margin), self.const(start + turning + margin)
        exact = self.code("distance(_0) <= _1" if closed else "distance(_0) < _1", ends, reach)
        inside = self.code("(_0 := _1) < _3 and (_0 < _2 or _4)", near, measured, low, high, exact)
        return inside if operator in ("<", "<=") else self.code("not _0", inside)

    def op_call(self, term: Term, *args: Term) -> ast.expr:
        if term.value != "distance" or self.layout.traced:
            return super().op_call(term, *args)
        ends, exact, rounded = [self.value(arg) for arg in args], self.fresh(), self.fresh()
        safe = "-0.499 < (_0 := dist(_2) * 1e6) - (_1 := _0 + _3 - _3) < 0.499 and _0 < 1e12"
        return self.code(f"_1 / 1e6 if {safe} else distance(_2)", exact, rounded, ends, self.const(_WHOLE))

    def op_arithmetic(self, term: Term, left: Term, right: Term) -> ast.expr:
        """A sum of so many of each die or symbol is built in one go."""
        if term.type not in COUNTS or term.value == "-" or term.size >= _LONGEST_SUM or self.layout.traced:
            return super().op_arithmetic(term, left, right)
        blank = self.ruleset.blank(term.type)
        assert isinstance(blank, tuple)
        columns: list[ast.expr | None] = [None] * len(blank)
        others: list[ast.expr] = []
        for part in _summands(term):
            unit, times = part.args if part.op == "arithmetic" and part.value == "*" else (part, None)
            if unit.op != "const":
                whole = super().op_arithmetic(part, unit, times) if times else self.value(part)
                others.append(whole)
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


def _summands(term: Term) -> list[Term]:
    if term.op == "arithmetic" and term.value == "+":
        return [part for arg in term.args for part in _summands(arg)]
    return [term]
