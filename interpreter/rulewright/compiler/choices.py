"""Questions: the code that answers them by tactics, and that hands them to answerers in a traced fight."""

import ast
from collections.abc import Callable
from contextlib import ExitStack

from rulewright.compiler.lists import Lists
from rulewright.rules.effects import Choose
from rulewright.rules.model import Choice, Preference, Record, Trigger
from rulewright.rules.terms import Term


class Choices(Lists):
    def tactic_of(self, who: ast.expr) -> ast.expr:
        return self.code("(_0 or S.encounter).tactic", who) if self.layout.tactics else self.const("")

    def variants(self, prefer: Preference) -> dict[str, Term]:
        return {name: term for name, term in prefer.by_tactic.items() if name in self.layout.tactics}

    def preferred(self, prefer: Preference, tactic: ast.expr) -> ast.expr:
        cases = {name: lambda term=term: self.value(term) for name, term in self.variants(prefer).items()}
        return self.by_tactic(tactic, cases, lambda: self.value(prefer.usual))

    def by_tactic(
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

    def _closure(self, body: Callable[[], ast.expr], *parameters: ast.expr) -> str:
        with self.function(name := f"ask_{next(self.module.numbers)}", *parameters):
            self.write("return _0", body())
        return name

    def agrees(self, rule: Trigger, who: ast.expr) -> ast.expr:
        """Whether whoever is asked takes an optional trigger."""
        tactic, prefer = self.held(self.tactic_of(who)), rule.prefer
        assert prefer
        cases = {"idle": lambda: self.const(False), "random": lambda: self.code("A.whim([False, True])")}

        def suggest() -> ast.expr:
            return self.by_tactic(tactic, cases, lambda: self.preferred(prefer, tactic))

        if not self.layout.traced:
            return suggest()
        self.write("A.prepare(d, _0, _1)", who, self.const(rule.name))
        pieces = (
            self.const(rule),
            who,
            tactic,
            self._closure(suggest),
            self._closure(lambda: self._bill(rule)),
        )
        return self.code("A.confirm(_0, _1, _2 == 'random', _3, _4)", *pieces)

    def _bill(self, rule: Trigger) -> ast.expr:
        """The parts of each `Price`."""
        rows = []
        for place, amount in rule.cost.prices if rule.cost else ():
            owned = place.op == "base"
            owner = self.value(place.args[0]) if owned else self.const(None)
            name = self.const(place.value.name if owned else place.span.text)
            rows.append(self.code("(_0, _1, _2, _3)", owner, name, self.value(amount), self.value(place)))
        return self.code("[_0]", rows)

    def sieve(self, choice: Choice, *parameters: ast.expr) -> ast.expr | str:
        """A function that gives the part of a `from` that leaves a combatant out, and notes its values."""
        if not (self.layout.traced and choice.items and choice.type is self.ruleset.combatant):
            return self.const(None)
        if choice.items.rolls:
            return self.const(None)
        name, who = f"sieve_{next(self.module.numbers)}", self.fresh()
        with self.function(name, "noting", *parameters, who):
            self._sift(choice.items, who)
        return name

    def _sift(self, items: Term, who: ast.expr) -> None:
        """Tests come in the order in which the list makes them, so none meets what it does not expect."""
        if items.op == "where":
            self._sift(items.args[0], who)
            with self.binding({items.value: who}), self.probing(self.code("noting")):
                self.write("if not _0: return _1", self.value(items.args[1]), self.const(items.args[1]))
        elif items.op == "sorted":
            self._sift(items.args[0], who)
        elif items.op == "formula" and items.value.value:
            given = zip(items.value.parameters, items.args, strict=True)
            with self.binding({var: self.held(self.value(arg)) for (var, _), arg in given}):
                self._sift(items.value.value, who)
        else:
            self.write("if _0 not in _1: return _2", who, self.value(items), self.const(items))

    def answer(self, effect: Choose) -> ast.expr:
        choice, traced = effect.choice, self.layout.traced
        who = self.held(self.value(effect.by)) if effect.by else self.const(None)
        tactic = self.held(self.tactic_of(who)) if effect.by else self.const("chance")
        if traced:
            self.write("A.prepare(d, _0, _1)", who, self.const(choice.name))
        if choice.items is None:
            if not traced:
                return self._usual_entry(choice, tactic)
            suggest, it = self._closure(lambda: self._usual_entry(choice, tactic)), self.fresh()
            valid = self._closure(lambda: self.valid(choice, it), it)
            return self.code("A.enter(_0, _1, _2, _3)", self.const(choice), who, suggest, valid)
        items = choice.items
        if traced or items.rolls or effect.by is None or "random" in self.layout.tactics:
            self.names[choice] = self.held(self.value(items))
            items = Term("var", items.type, items.span, value=choice)

        def pick() -> ast.expr:
            picked = self.held(self._pick(choice, items, tactic) if effect.by else self._draw(choice, items))
            self.mark(choice.span)
            if not isinstance(choice.type, Record):
                self.write("if _0 is None: nothing_to_pick()", picked)
            return picked

        if not traced:
            return pick()
        optional = self.value(choice.optional) if choice.optional else self.const(False)
        pieces = self.const(choice), who, tactic, self._closure(pick), self.names[choice], optional
        return self.code("A.choose(_0, _1, _2, _3, _4, _5, _6)", *pieces, self.sieve(choice))

    def valid(self, choice: Choice, answer: ast.expr) -> ast.expr:
        with self.binding({choice.it: answer}):
            return self.value(choice.valid) if choice.valid else self.const(True)

    def _usual_entry(self, choice: Choice, tactic: ast.expr) -> ast.expr:
        answer = self.held(self.preferred(choice.prefer, tactic))
        valid = self.valid(choice, answer)
        self.mark(choice.span)
        self.write("if not _0: invalid(_1, _2)", valid, self.const(choice.name), answer)
        return answer

    def score(self, choice: Choice, item: ast.expr, tactic: ast.expr) -> ast.expr:
        with self.binding({choice.it: item}):
            return self.held(self.preferred(choice.prefer, tactic))

    def indifferent(self, prefer: Preference) -> bool:
        return all(term.op == "const" for term in (prefer.usual, *self.variants(prefer).values()))

    def _pick(self, choice: Choice, items: Term, tactic: ast.expr) -> ast.expr:
        def best() -> ast.expr:
            found, top = self.local(self.const(None)), self.local(self.const(None))
            with self.stream(items) as (item, _):
                if self.indifferent(choice.prefer):
                    self.write("_0 = _1\nbreak", found, item)
                else:
                    score = self.score(choice, item, tactic)
                    self.write("if _0 is None or _1 > _0: _0 = _1; _2 = _3", top, score, found, item)
            return found

        return self.by_tactic(tactic, {"random": lambda: self.code("A.whim(_0)", self.value(items))}, best)

    def _draw(self, choice: Choice, items: Term) -> ast.expr:
        weights = self.local(self.code("[]"))
        with self.stream(items) as (item, _), self.binding({choice.it: item}):
            self.write("_0.append(_1)", weights, self.value(choice.prefer.usual))
        return self.code("drawn(_0, _1, rand)", self.value(items), weights)
