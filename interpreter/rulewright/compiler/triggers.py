"""Triggers, ticks, costs and limits. They are written out in each event that they hear."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from rulewright.compiler.effects import Effects
from rulewright.compiler.writer import Names
from rulewright.rules.model import Condition, Entry, Event, Holder, Limit, Rule, Stage, Trigger
from rulewright.rules.reachability import bearer_field
from rulewright.rules.terms import BEARER, THIS, Compare, EventField, Term, conjuncts, is_name

Gate = Term | Limit


class Copies(NamedTuple):
    holding: str
    #: Pairs of bearer and copy; or, with `bearer`, that one's `doses` or `held`.
    gathered: ast.expr
    bearer: ast.expr | None = None
    of_doses: bool = False
    #: The only thing that can pass the rule's test.
    only: ast.expr | None = None


def price(rule: Rule) -> list[Gate]:
    """What a rule must get past once its `when` holds, in order."""
    return [*filter(None, [rule.limit]), *(rule.cost.checks if rule.cost else ())]


class Triggers(Effects):
    @contextmanager
    def inside(self, entry: Entry) -> Iterator[None]:
        outer, self.within = self.within, entry
        yield
        self.within = outer

    def _whose(self, limit: Limit) -> ast.expr:
        return self.hashable(self.value(limit.each), limit.each.type) if limit.each else self.const(None)

    def pass_gates(self, gates: Iterable[Gate | None], stack: ExitStack) -> None:
        """Until the stack is closed, what is written runs only if each allows it."""
        for gate in gates:
            if isinstance(gate, Limit):
                pieces = self.layout.counter(gate), self._whose(gate), self.value(gate.times)
                stack.enter_context(self.when(self.code("S._0.get(_1, 0) < _2", *pieces)))
            elif gate:
                self.require(gate, stack)

    def pay(self, rule: Rule) -> None:
        if rule.limit:
            counter, key = self.layout.counter(rule.limit), self.held(self._whose(rule.limit))
            self.write("S._0[_1] = S._0.get(_1, 0) + 1", counter, key)
        self.run(rule.cost.payment if rule.cost else [])

    def count(self, rule: Rule) -> None:
        self.write("fired[_0] += 1", self.const(self.layout.index[rule]))

    def _gather(self, holders: list[Holder], when: Term | None, event: Event, taken: Names) -> Copies:
        """A held rule's copies as a stage begins: only one bearer's, if `when` starts by naming it."""
        holding = self.layout.holding(holders)
        if (named := bearer_field(when, event, holders[0])) and self.layout.reach.changed.isdisjoint(
            named.fields
        ):
            who, of_doses = self.held(self.value(named)), isinstance(holders[0], Condition)
            if (key := (named.fields[0].name, of_doses)) not in taken:
                pattern = "() if _0 is None else _0.doses" if of_doses else "() if _0 is None else _0.held"
                taken[key] = self.local(self.code(pattern, who))
            return Copies(holding, taken[key], who, of_doses, None if of_doses else self._this_field(when))
        every = self.everyones(holding)
        if event.name == f"lose.{holders[0].name}" and isinstance(holders[0], Condition):
            every = self.code("S.hearing_loss(_0, dose)", every)
        return Copies(holding, self.local(every))

    def _this_field(self, when: Term | None) -> ast.expr | None:
        """The FIELD of a test that goes on with `FIELD == this`."""
        for test in conjuncts(when)[1:2] if when else ():
            for one, other in (test.args, test.args[::-1]) if isinstance(test, Compare) else ():
                steady = isinstance(one, EventField) and self.layout.reach.changed.isdisjoint(one.fields)
                if steady and is_name(other, THIS) and getattr(test, "operator", "") == "==":
                    return self.held(self.value(one))
        return None

    @contextmanager
    def _each_copy(self, copies: Copies) -> Iterator[None]:
        this, who, holding = copies.only or self.fresh(), copies.bearer or self.fresh(), copies.holding
        with ExitStack() as stack:
            last = self.body[-1] if self.body else None
            if isinstance(last, ast.If) and last.test is copies.gathered and not last.orelse:
                stack.enter_context(self.into(last.body))
            else:
                stack.enter_context(self.when(copies.gathered))
            if not copies.bearer:
                stack.enter_context(self.each([who, this], copies.gathered))
            else:
                stack.enter_context(self.when(held := self.code("_0._1", who, holding)))
                if copies.only:
                    stack.enter_context(self.when(self.code("_0 in _1", this, held)))
                else:
                    stack.enter_context(self.each(this, held))
                pattern = "_0 in _1" if copies.of_doses else "_1 is _2.held or _0 in _1.get(_3, ())"
                stack.enter_context(
                    self.when(self.code(pattern, this, copies.gathered, who, self.const(holding)))
                )
            with self.binding({BEARER: who, THIS: this}):
                yield

    def stage(self, event: Event, stage: Stage, taken: ast.expr | None = None) -> None:
        """For `instead`, `taken` is set once one has fired."""
        heard = self.layout.live(event.triggers)
        rules, doses = (
            [each for each in heard if each.stage == stage and not self.never(each.when, each.items)],
            Names(),
        )
        gathered = {
            rule: self._gather(rule.holders, rule.when, event, doses) for rule in rules if rule.holders
        }
        for rule in rules:
            with self.inside(rule), ExitStack() as stack:
                if rule.holders:
                    stack.enter_context(self._each_copy(gathered[rule]))
                    own = "_0 is dose or " if event.sort == "lose" else ""
                    pieces = self.names[THIS], self.names[BEARER], self.layout.holding(rule.holders)
                    stack.enter_context(self.when(self.code(own + "_0 in _1._2", *pieces)))
                if taken:
                    this = self.names[THIS] if rule.holders else self.const(None)
                    me = self.local(self.code("(_0, _1)", self.const(rule), this))
                    stack.enter_context(self.when(self.code("not _0 and _1 not in spared", taken, me)))
                    self.spared = self.code("(*spared, _0)", me)
                if rule.each and rule.items:
                    stack.enter_context(
                        self.binding({rule.each: stack.enter_context(self.looping(rule.items))})
                    )
                    if taken:
                        self.write("if _0: break", taken)
                self._try(rule, taken, stack)
                self.spared = None

    def _try(self, rule: Trigger, taken: ast.expr | None, stack: ExitStack) -> None:
        self.pass_gates([rule.when, *price(rule)], stack)
        if rule.asked:
            stack.enter_context(self.when(self.agrees(rule)))
        self.count(rule)
        self.pay(rule)
        if taken:
            self.write("_0 = True", taken)
        self.run(rule.effects)

    def ticks(self, event: Event, stage: Stage) -> None:
        due, doses = self.layout.ticks.get((event, stage), []), Names()
        gathered = [self._gather([condition], tick.when, event, doses) for condition, tick in due]
        for (condition, tick), copies in zip(due, gathered, strict=True):
            with self.inside(condition), self._each_copy(copies), ExitStack() as stack:
                dose = self.names[THIS]
                stack.enter_context(self.when(self.code("_0.timed and _0 in _0.bearer.doses", dose)))
                self.pass_gates([tick.when], stack)
                self.write("if _0.duration > 0: _0.duration -= 1", dose)
                with self.when(self.code("not _0.duration", dose)):
                    self.lose(dose, condition)
