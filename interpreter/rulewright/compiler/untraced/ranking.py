"""For untraced fights: looking through the candidates of a choice for the one that tactics prefer."""

import ast
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from typing import NamedTuple

from rulewright.compiler.actions import Actions
from rulewright.compiler.untraced.shortcuts import is_distance
from rulewright.rules.model import Choice
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL

#: Larger numbers are not exact enough for a bound on them to be trusted.
_LARGEST = 10**9
#: A list that is never longer than this often has just one item, which needs no score.
_FEW = 4


class _Ceiling(NamedTuple):
    """A score is at most `near` less the `distance`, or else at most `far`."""

    distance: Term | None
    near: float
    far: float


class Ranking(Actions):
    """Code written inside these runs for each candidate that would be the best so far.

    It may put further tests on the stack that it is given. One who passes those too sets `top`.
    """

    @contextmanager
    def first_of(self, choice: Choice, top: ast.expr) -> Iterator[tuple[ast.expr, ExitStack]]:
        with self.stream(_candidates(choice)) as (item, _), ExitStack() as tests:
            yield item, tests
            self.write("_0 = 0\nbreak", top)

    @contextmanager
    def best_of(
        self, choice: Choice, top: ast.expr, tactic: ast.expr
    ) -> Iterator[tuple[ast.expr, ExitStack]]:
        """Where the score falls with distance, whoever is too far off to do better is passed over at once."""
        plain = not (choice.optional or self.variants(choice.prefer))
        distance, near, far = (plain and _ceiling(self.quick(choice.prefer.usual))) or (None, 0, 0)
        limit = self.local(self.const(inf)) if distance else self.const(None)

        @contextmanager
        def gate(item: ast.expr) -> Iterator[None]:
            assert distance
            with self.binding({choice.it: item}), self.nearer(distance, limit):
                yield

        items = self.quick(_candidates(choice))
        with self.stream(items, gate=gate if distance else None) as (item, loop), ExitStack() as tests:
            needed = [self.code("_0 is not None", item)] if choice.optional else []
            if not distance and self.layout.longest(items) <= _FEW:
                needed.append(self.code("len(_0) > 1", loop.iter))
            score = self._score_if(needed, choice, item, tactic)
            tests.enter_context(self.when(self.code("_0 is None or _1 > _0", top, score)))
            yield item, tests
            self.write("_0 = _1", top, score)
            if distance:
                if far > -inf:
                    tests.enter_context(self.when(self.code("_0 >= _1", score, self.const(float(far)))))
                self.write("_0 = (_1 - _2) * 1.000001 + 1e-5", limit, self.const(float(near)), score)

    def _score_if(self, needed: list[ast.expr], choice: Choice, item: ast.expr, tactic: ast.expr) -> ast.expr:
        if not needed:
            return self.score(choice, item, tactic)
        score = self.local(self.const(0))
        with ExitStack() as stack:
            for test in needed:
                stack.enter_context(self.when(test))
            self.write("_0 = _1", score, self.score(choice, item, tactic))
        return score


def _candidates(choice: Choice) -> Term:
    """An optional choice with nothing to pick from is answered with `none`."""
    items = choice.items
    assert items
    if choice.optional is None:
        return items
    span, listed = items.span, Term("var", items.type, items.span, value=choice)
    usual = Term("or", BOOL, span, Term("any", BOOL, span, listed), Term("not", BOOL, span, choice.optional))
    either = Term("if", items.type, span, usual, listed, Term("const", items.type, span, value=[None]))
    return Term("bind", items.type, span, items, either, value=choice)


def _ceiling(score: Term) -> _Ceiling | None:
    if score.op == "const" and abs(score.value) <= _LARGEST:
        return _Ceiling(None, -inf, score.value)
    if score.op == "negate" and is_distance(score.args[0]):
        return _Ceiling(score.args[0], 0, -inf)
    if score.op == "arithmetic" and score.value == "-" and is_distance(score.args[1]):
        left = _ceiling(score.args[0])
        return _Ceiling(score.args[1], left.far, -inf) if left and not left.distance else None
    if score.op == "if":
        a, b = map(_ceiling, score.args[1:])
        if a and b and not (a.distance and b.distance):
            return _Ceiling(a.distance or b.distance, max(a.near, b.near), max(a.far, b.far))
    return None
