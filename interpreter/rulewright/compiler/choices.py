"""Questions, as tactics answer them."""

import ast
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rulewright.compiler.expressions import Expressions
from rulewright.language.operations import concatenated, drawn
from rulewright.rules import terms as t
from rulewright.rules.effects import Choose
from rulewright.rules.model import Choice, Preference, Record, Trigger
from rulewright.rules.terms import Const, Term, Var, Variable
from rulewright.rules.types import BOOL


def candidates(choice: Choice) -> Term:
    """What tactics pick from. An optional `none` comes first, if they may decline or have nothing else."""
    items = choice.items
    assert items
    if choice.optional is None:
        return items
    span, listed = items.span, Variable(items.type, items.span, Var("items"))
    empty = t.Not(BOOL, span, t.Reduced(BOOL, span, listed, "any"))
    declines = choice.optional if choice.declines else t.Logic(BOOL, span, (empty, choice.optional), "and")
    more = t.call(concatenated, items.type, span, Const(items.type, span, [None]), listed)
    return t.Bind(
        items.type, span, items, t.Conditional(items.type, span, declines, more, listed), listed.var
    )


class Choices(Expressions):
    def tactic_of(self, who: Term) -> ast.expr:
        asked = self.held(self.value(who))
        return (
            self.local(self.code("(_0 or S.encounter).tactic", asked))
            if self.layout.tactics
            else self.const("")
        )

    def variants(self, prefer: Preference) -> dict[str, Term]:
        return {name: term for name, term in prefer.by_tactic.items() if name in self.layout.tactics}

    def preferred(self, prefer: Preference, tactic: ast.expr) -> ast.expr:
        cases = {name: lambda term=term: self.value(term) for name, term in self.variants(prefer).items()}
        return self._by_tactic(tactic, cases, lambda: self.value(prefer.usual))

    def _by_tactic(
        self, tactic: ast.expr, cases: dict[str, Callable[..., ast.expr]], usual: Callable[[], ast.expr]
    ) -> ast.expr:
        in_use = {name: case for name, case in cases.items() if name in self.layout.tactics}
        if not in_use:
            return usual()
        result = self.fresh()
        with ExitStack() as stack:
            for name, case in in_use.items():
                with self.when(self.code("_0 == _1", tactic, self.const(name))) as step:
                    self.write("_0 = _1", result, case())
                stack.enter_context(self.into(step.orelse))
            self.write("_0 = _1", result, usual())
        return result

    def agrees(self, rule: Trigger) -> ast.expr:
        """Whether whoever is asked takes an optional trigger."""
        assert rule.asked and rule.prefer
        tactic, prefer = self.tactic_of(rule.asked), rule.prefer
        cases = {"idle": lambda: self.const(False), "random": lambda: self.code("S.whim([False, True])")}
        return self._by_tactic(tactic, cases, lambda: self.preferred(prefer, tactic))

    def answer(self, effect: Choose) -> ast.expr:
        choice, items = effect.choice, effect.choice.items
        tactic = self.tactic_of(effect.by) if effect.by else self.const("")
        if items is None:
            answer = self.held(self.preferred(choice.prefer, tactic))
            self.write("if not _0: hand_over()", self.valid(choice, answer))
            return answer
        items = candidates(choice) if choice.declines else items
        if items.rolls or effect.by is None or "random" in self.layout.tactics:
            self.names[var := Var("items")] = self.held(self.value(items))
            items = Variable(items.type, items.span, var)
        picked = self.held(self._pick(choice, items, tactic) if effect.by else self._draw(choice, items))
        if not isinstance(choice.type, Record):
            self.write("if _0 is None: hand_over()", picked)
        return picked

    def valid(self, choice: Choice, answer: ast.expr) -> ast.expr:
        with self.binding({choice.it: answer}):
            return self.value(choice.valid) if choice.valid else self.const(True)

    def score(self, choice: Choice, item: ast.expr, tactic: ast.expr) -> ast.expr:
        with self.binding({choice.it: item}):
            return self.held(self.preferred(choice.prefer, tactic))

    def indifferent(self, prefer: Preference) -> bool:
        return all(isinstance(term, Const) for term in (prefer.usual, *self.variants(prefer).values()))

    def _pick(self, choice: Choice, items: Term, tactic: ast.expr) -> ast.expr:
        def best(score: Term) -> ast.expr:
            if isinstance(score, Const):
                return self.value(t.Reduced(choice.type, items.span, items, "first"))
            return self.value(t.Ranked(choice.type, items.span, items, (score,), choice.it, "highest"))

        cases: dict[str, Callable[..., ast.expr]] = {
            **{name: partial(best, score) for name, score in self.variants(choice.prefer).items()},
            "random": lambda: self.code("S.whim(_0)", self.value(items)),
        }
        return self._by_tactic(tactic, cases, partial(best, choice.prefer.usual))

    def _draw(self, choice: Choice, items: Term) -> ast.expr:
        weights = self.local(self.code("[]"))
        with self.stream(items) as (item, _), self.binding({choice.it: item}):
            self.write("_0.append(_1)", weights, self.value(choice.prefer.usual))
        return self.code("_0(_1, _2, rand)", self.const(drawn), self.value(items), weights)
