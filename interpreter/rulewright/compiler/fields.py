"""Reading a field through its modifiers; and formulas and tables."""

import ast
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rulewright.compiler.expressions import Expressions
from rulewright.compiler.layout import Memo
from rulewright.engine.fields import MODIFYING
from rulewright.engine.state import CALL_WORK
from rulewright.engine.things import carried
from rulewright.language import operations
from rulewright.rules.model import Field, Formula, Modifier, Table
from rulewright.rules.terms import (
    BEARER,
    SELF,
    THIS,
    FormulaCall,
    Read,
    TableCall,
    Term,
    Variable,
)
from rulewright.rules.types import INT, NUMBERS, ListOf


class Fields(Expressions):
    def write_formula(self, name: str, formula: Formula) -> None:
        assert formula.value
        self.names = {var: self.fresh() for var, _ in formula.parameters}
        with self.function(name, *self.names.values()):
            self._charge(formula.value)
            self.write("return _0", self.value(formula.value))

    def write_memo(self, name: str, memo: Memo) -> None:
        given = [self.fresh()] if memo.given else []
        assert memo.value
        named = (
            [memo.given.var] if isinstance(memo.given, Variable) else memo.given.fields if memo.given else ()
        )
        self.names = dict.fromkeys(named, *given)
        with self.function(name, *given):
            keys = [self.memo_key(memo, each) for each in given]
            answer = self.local(self.value(memo.value))
            self.write("S._1[_2] = _0" if given else "S._1 = _0", answer, memo.name, *keys)
            self.write("return _0", answer)

    def _charge(self, *terms: Term | None) -> None:
        """Only a function that loops or calls others can take long."""
        for part in (part for term in terms if term for part in term.walk()):
            derived = isinstance(part, Read) and not self.layout.plain(part.field)
            if derived or isinstance(part, FormulaCall | TableCall) or isinstance(part.type, ListOf):
                self.spend(self.const(CALL_WORK))
                return

    def write_table(self, name: str, table: Table) -> None:
        with self.function(name, "number"):
            self._charge(*(value for _, _, value in table.rows))
            place = self.local(self.code("_0.row(number)", self.const(table)))
            for index, (_, _, value) in enumerate(table.rows):
                with self.when(self.code("_0 == _1", place, self.const(index))):
                    self.write("return _0", self.value(value))

    def _base(self, field: Field) -> ast.expr:
        if field.derived and field.value:
            return self.value(field.value)
        return self.code("_0._1", self.names[SELF], field.slot)

    def write_base(self, name: str, field: Field) -> None:
        self.names = {SELF: self.fresh()}
        with self.function(name, self.names[SELF]):
            self._charge(field.value)
            self.write("return _0", self._base(field))

    def write_field(self, name: str, field: Field) -> None:
        thing, modifiers = (
            self.fresh(),
            [each for each in self.layout.modifiers(field) if not self.never(each.when)],
        )
        self.names = {SELF: thing}
        with self.function(name, thing):
            own = field.value if field.derived else None
            self._charge(
                own, field.low, field.high, *(term for each in modifiers for term in (each.when, each.value))
            )
            base = self._base(field)
            value = self.local(base) if modifiers else base
            for modifier in modifiers:
                if modifier.operation == "set":
                    with self._applying(modifier) as amount:
                        self.write("_0 = _1", value, amount)
            self._add(field, value, [each for each in modifiers if each.operation == "add"])
            self._multiply(field, value, [each for each in modifiers if each.operation == "multiply"])
            value = self.bounded(field, value, thing)
            if self.module.cache.sources(field):
                self.write("_0._1 = _2", thing, f"kept_{field.slot}", value := self.held(value))
            self.write("return _0", value)

    def _operation(self, field: Field, sign: str, value: ast.expr, amount: ast.expr) -> None:
        if body := MODIFYING.get((field.type, sign)):
            self.write("_0 = _2(_0, _1)", value, amount, self.const(body))
        else:
            self.write(f"_0 = _0 {sign} _1", value, amount)

    def _add(self, field: Field, value: ast.expr, modifiers: list[Modifier]) -> None:
        def worth(amount: ast.expr) -> ast.expr:
            return (
                amount if field.type in NUMBERS else self.code("_0(_1)", self.const(operations.worth), amount)
            )

        blank, groups = self.const(self.ruleset.blank(field.type)), {each.group for each in modifiers}
        extremes = {
            group: (self.local(blank), self.local(blank)) for group in field.groups if group in groups
        }
        for modifier in modifiers:
            with self._applying(modifier) as amount:
                if not modifier.group:
                    self._operation(field, "+", value, amount)
                for extreme, sign in zip(extremes.get(modifier.group, ()), "><", strict=False):
                    self.write(f"if _0 {sign} _1: _2 = _3", worth(amount), worth(extreme), extreme, amount)
        for extreme in (each for pair in extremes.values() for each in pair):
            self._operation(field, "+", value, extreme)

    def _multiply(self, field: Field, value: ast.expr, modifiers: list[Modifier]) -> None:
        for modifier in modifiers:
            with self._applying(modifier) as amount:
                self._operation(field, "*", value, amount)
                if field.type in NUMBERS:
                    self.sized(value, field.type)
        if modifiers and field.type is INT:
            self.write("if _0.__class__ is float: _0 = _1(_0)", value, self.const(operations.floor))

    @contextmanager
    def _applying(self, modifier: Modifier) -> Iterator[ast.expr]:
        """Code written inside runs for each copy of a modifier that applies. Gives its amount."""
        assert modifier.value
        with ExitStack() as stack:
            if modifier.holders:
                self._each_copy(modifier, self.names[SELF], stack)
            if modifier.when:
                self.require(modifier.when, stack)
            yield self.held(self.value(modifier.value))

    def _each_copy(self, modifier: Modifier, thing: ast.expr, stack: ExitStack) -> None:
        assert modifier.target
        ruleset, holding, this = self.ruleset, self.layout.holding(modifier.holders), self.fresh()
        bearer = thing if modifier.target.owner is ruleset.combatant else self.fresh()
        if bearer is thing:
            stack.enter_context(self.when(copies := self.code("_0._1", thing, holding)))
            stack.enter_context(self.each(this, copies))
        else:
            stack.enter_context(self.each([bearer, this], self.everyones(holding)))
            if modifier.target.owner is not ruleset.encounter:
                theirs = "_0.side is _1" if modifier.target.owner is ruleset.side else "_1 in _2(_0)"
                stack.enter_context(self.when(self.code(theirs, bearer, thing, self.const(carried))))
        stack.enter_context(self.binding({BEARER: bearer, THIS: this}))
