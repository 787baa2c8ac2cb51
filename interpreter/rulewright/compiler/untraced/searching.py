"""The search for the action that tactics take, as one function for each phase."""

import ast
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rulewright.compiler.actions import Actions
from rulewright.compiler.rules import price
from rulewright.rules.model import Action, Choice, Phase
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL

#: An action with more choices than this is left to the pieces, since each choice is a loop.
_MOST_CHOICES = 6


class Searching(Actions):
    #: Whether a search is for the best way to complete an action, or just for some way.
    _ranking = True

    def write_search(self, name: str, phase: Phase) -> None:
        """Offer a phase's actions once, and take the one that tactics prefer. False at a pass."""
        actions, actor = self.layout.live(phase.offers), self.fresh()
        tactic, in_pieces = (
            self.code("_0.tactic", actor),
            self.code("A.act(d, _0, _1)", actor, self.const(phase)),
        )
        for action in actions:
            self.module.want("action", action)
        with self.function(name, "d", actor):
            if any(len(each.choices) > _MOST_CHOICES for each in actions):
                self.write("return _0", in_pieces)
                return
            if "random" in self.layout.tactics:
                self.write(
                    "if _0 == 'random': return _1(d, _2)", tactic, self.module.want("whim", phase), actor
                )
            if "idle" in self.layout.tactics:
                self.write("if _0 == 'idle': return False", tactic)
            actions = [action for action in actions if not self._never_wanted(action)]
            best, pick = self.local(self.const(0)), self.local(self.const(-1))
            kept = [self.fresh() for _ in range(1 + max((len(each.choices) for each in actions), default=0))]
            with self._hopefully(in_pieces):
                for place, action in enumerate(actions):
                    with ExitStack() as stack:
                        score, found = self._consider(action, phase, actor, best, place == 0, stack)
                        self.write("_0 = _1\n_2 = _3", best, score, pick, self.const(place))
                        for var, value in zip(kept, found, strict=False):
                            self.write("_0 = _1", var, value)
            for place, action in enumerate(actions):
                chosen = kept[1 : 1 + len(action.choices)]
                with (
                    self.when(self.code("_0 == _1", pick, self.const(place))),
                    self._acting(action, actor, kept[0], chosen),
                ):
                    self.pay(action)
                    self.write("_0\nreturn True", self._perform(action, actor, kept[0], chosen))
            self.write("return False")

    def write_whim(self, name: str, phase: Phase) -> None:
        """The same for the `random` tactic: find what is legal, and leave the pick to the runtime."""
        with self.function(name, "d", actor := self.fresh()):
            legal, self._ranking = self.local(self.code("[]")), False
            with self._hopefully(self.code("A.act(d, _0, _1)", actor, self.const(phase))):
                for action in self.layout.live(phase.offers):
                    with ExitStack() as stack:
                        this, late = self._allowed(action, phase, actor, stack)
                        self._search(action, 0, late, self.const("random"), stack)
                        self.write("_0.append((_1, _2))", legal, self.const(action), this)
            self.write("return A.act_at_random(d, _0, _1)", actor, legal)

    @contextmanager
    def _hopefully(self, in_pieces: ast.expr) -> Iterator[None]:
        """A search takes things out of order, and so may fail where the laws would not. Then they decide."""
        self.write("try: pass\nexcept Exception: return _0", in_pieces)
        attempt = self.body[-1]
        assert isinstance(attempt, ast.Try)
        with self.into(attempt.body):
            yield

    def _scores(self, action: Action) -> list[Term]:
        assert action.prefer
        return [action.prefer.usual, *self.variants(action.prefer).values()]

    def _never_wanted(self, action: Action) -> bool:
        no_way = any(
            each.items and not each.optional and self.known(each.items) == [] for each in action.choices
        )
        return (
            no_way
            or self.never(action.when)
            or all(term.op == "const" and term.value <= 0 for term in self._scores(action))
        )

    def _consider(
        self, action: Action, phase: Phase, actor: ast.expr, best: ast.expr, first: bool, stack: ExitStack
    ) -> tuple[ast.expr, list[ast.expr]]:
        """Until the stack is closed, the action is legal and the best yet. Gives its score and choices."""
        assert action.prefer
        tactic, fields = self.code("_0.tactic", actor), list(action.event.fields.values())[1:]
        score = None
        if self.indifferent(action.prefer) and not self.variants(action.prefer):
            score = self.const(action.prefer.usual.value)
            if action.holders or not first:
                stack.enter_context(self.when(self.code("_0 > _1", score, best)))
        this, late = self._allowed(action, phase, actor, stack)
        # A score that needs no choices is worked out first, since it may save making them.
        unchecked = score is None or bool(action.holders)
        if unchecked and not self.mentions(self._scores(action), [*fields]):
            score = self.held(self.preferred(action.prefer, tactic))
            stack.enter_context(self.when(self.code("_0 > _1", score, best)))
        chosen = self._search(action, 0, late, tactic, stack)
        if score is None:
            score = self.held(self.preferred(action.prefer, tactic))
            stack.enter_context(self.when(self.code("_0 > _1", score, best)))
        return score, [this, *chosen]

    def _allowed(
        self, action: Action, phase: Phase, actor: ast.expr, stack: ExitStack
    ) -> tuple[ast.expr, list[Term]]:
        """Until the stack is closed, a copy gets past all that needs no choices. Gives it, and the rest."""
        this, fields = self.const(None), list(action.event.fields.values())[1:]
        if action.holders:
            stack.enter_context(
                self.each(
                    this := self.fresh(), self.code("_0._1", actor, self.layout.holding(action.holders))
                )
            )
        if bars := [each for each in self.layout.conditions if each.forbids_action(action.event, phase)]:
            held = " or ".join(f"_0.{self.layout.holding([each])}" for each in bars)
            stack.enter_context(self.when(self.code(f"not (_0.doses and ({held}))", actor)))
        stack.enter_context(self._acting(action, actor, this, []))
        gates = [test for _, test in price(action)]
        early = [test for test in gates if not self.mentions(test, [*fields])]
        for test in [*([action.when] if action.when else []), *early]:
            self.require(test, stack)
        return this, [test for test in gates if test not in early]

    def _search(
        self, action: Action, place: int, gates: list[Term], tactic: ast.expr, stack: ExitStack
    ) -> list[ast.expr]:
        """Until the stack is closed, the choices from this one on are made. Gives them."""
        if place == len(action.choices):
            for test in gates:
                self.require(test, stack)
            return []
        choice, fields = action.choices[place], list(action.event.fields.values())[1 + place :]
        if choice.items is None:
            answer = self.held(self.preferred(choice.prefer, tactic))
            stack.enter_context(self.when(self.valid(choice, answer)))
            stack.enter_context(self.binding({fields[0]: answer}))
            return [answer, *self._search(action, place + 1, gates, tactic, stack)]
        top, kept, indifferent = (
            self.local(self.const(None)),
            [self.fresh() for _ in fields],
            not self._ranking or self.indifferent(choice.prefer),
        )
        with ExitStack() as inner:
            item, _ = inner.enter_context(self.stream(_candidates(choice, choice.items)))
            score = self.const(0) if indifferent else self._score_of(choice, item, tactic)
            if not indifferent:
                inner.enter_context(self.when(self.code("_0 is None or _1 > _0", top, score)))
            inner.enter_context(self.binding({fields[0]: item}))
            for var, value in zip(
                kept, [item, *self._search(action, place + 1, gates, tactic, inner)], strict=True
            ):
                self.write("_0 = _1", var, value)
            self.write("_0 = _1\nbreak" if indifferent else "_0 = _1", top, score)
        stack.enter_context(self.when(self.code("_0 is not None", top)))
        stack.enter_context(self.binding(dict(zip(fields, kept, strict=True))))
        return kept

    def _score_of(self, choice: Choice, item: ast.expr, tactic: ast.expr) -> ast.expr:
        if not choice.optional:
            return self.score(choice, item, tactic)
        score = self.local(self.const(0))
        with self.when(self.code("_0 is not None", item)):
            self.write("_0 = _1", score, self.score(choice, item, tactic))
        return score


def _candidates(choice: Choice, items: Term) -> Term:
    """An optional choice with nothing to pick from is answered with `none`."""
    if choice.optional is None:
        return items
    span, listed = items.span, Term("var", items.type, items.span, value=choice)
    usual = Term("or", BOOL, span, Term("any", BOOL, span, listed), Term("not", BOOL, span, choice.optional))
    either = Term("if", items.type, span, usual, listed, Term("const", items.type, span, value=[None]))
    return Term("bind", items.type, span, items, either, value=choice)
