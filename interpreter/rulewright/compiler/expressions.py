"""Terms become Python expressions. Those over lists are in `loops`."""

import ast
from typing import assert_never

from rulewright.compiler.layout import Memo
from rulewright.compiler.loops import Loops
from rulewright.compiler.passes.ground import Tabulated
from rulewright.compiler.strength_reduction import is_distance
from rulewright.compiler.templates import placed
from rulewright.compiler.writer import UNKNOWN
from rulewright.language import operations
from rulewright.language.formatting import shown
from rulewright.rules import terms as t
from rulewright.rules.map_functions import GroundCall
from rulewright.rules.model import Field, Kind
from rulewright.rules.terms import SELF, Term
from rulewright.rules.types import COUNTS, DICE, TEXT, ListOf, MapOf, OneOf, Type, innermost

#: Python's compiler recurses, so a deep expression is cut up by variables this often.
_DEEPEST = 30
_SHORT, _MODEST_BONUS = 50, 1000


class Expressions(Loops):
    _depth = 0

    def value(self, term: Term) -> ast.expr:
        term = self.optimised(term)
        if term in self.answered:
            return self.answered[term]
        self._depth += 1
        inputs = self.key_for(term)
        made = self.cached(inputs, lambda: self._value(term)) if inputs else self._value(term)
        self._depth -= 1
        # Rolls are made at once, so that they draw in the order written.
        return self.held(made) if term.rolls or self._depth % _DEEPEST == _DEEPEST - 1 else made

    def _value(self, term: Term) -> ast.expr:
        code, const, value, layout = self.code, self.const, self.value, self.layout
        match term:
            case t.Const():
                return const(term.value)
            case t.Variable():
                return self.names[term.var]
            case t.EventField():
                return next(self.names[field] for field in term.fields if field in self.names)
            case t.Read():
                return self._read(term)
            case t.State():
                return code("S._0", term.name)
            case t.Option():
                return code("S._0", layout.slot("option", term.option))
            case t.CastMember():
                return code("S.by_id.get(_0)", const(term.id))
            case t.During():
                return code("S._0", layout.slot("during", term.event))
            case t.History():
                self.spend(code("len(S._0)", name := layout.slot("history", term.event, [])))
                return code("[each for each in S._0 if not each.cancelled]", name)
            case t.Attribute():
                return code("_0._1", value(term.owner), term.name)
            case t.Item():
                return code("_0[_1]", value(term.owner), const(term.index))
            case t.Lookup():
                key = self.hashable(value(term.key), term.key.type)
                return code("_0.get(_1, _2)", value(term.entries), key, const(term.missing))
            case t.Doses():
                return code("list(_0)", self.sequence(term))
            case t.MadeFrom():
                kin = frozenset(each for each in layout.recipes if term.entry in each.lineage)
                origins = frozenset(each.lineage[0] for each in kin)
                return code(
                    "_0 is not None and _0.origin in _1", self.held(value(term.thing)), const(origins)
                )
            case t.Arithmetic():
                return self._arithmetic(term)
            case t.Compare():
                return self.compared_distance(term) or self._compare(term)
            case t.Negate():
                return code("-_0", value(term.operand))
            case t.Not():
                return code("not _0", value(term.operand))
            case t.Logic():
                return self._logic(term)
            case t.Conditional():
                return self._either(value(term.test), self._apart(term.then), self._apart(term.otherwise))
            case t.Bind():
                with self.binding({term.var: self.held(value(term.given))}):
                    return value(term.body)
            case t.ListLiteral():
                return code("[_0]", [value(item) for item in term.items])
            case t.PointLiteral():
                return code("(_0 + 0.0, _1 + 0.0)", value(term.x), value(term.y))
            case t.MapLiteral():
                made = [value(part) for part in term.parts]
                keys = [
                    self.hashable(key, part.type)
                    for key, part in zip(made[::2], term.parts[::2], strict=True)
                ]
                return placed(ast.Dict([*keys], made[1::2]))
            case t.Where() | t.Each():
                return self.listed(term)
            case t.Ranked():
                return self.ranked(term)
            case t.Reduced():
                return self.reduced(term)
            case t.Throw():
                return self.thrown(term.dice, value(term.dice))
            case t.Call():
                return self.distance(term) if is_distance(term) else self._call(term)
            case t.FormulaCall():
                return self._formula(term)
            case t.TableCall():
                return self._table(term)
            case t.Make():
                given, kind = (
                    [value(arg) for arg in term.arguments],
                    self.module.want("class", term.recipe.kind),
                )
                return self.local(code("_0(_1(), _2)", self.module.want("make", term.recipe), kind, given))
            case t.Text():
                return code("_0(_1)", const(operations.text), [self._in_words(part) for part in term.parts])
            case _:
                assert_never(term)

    def _apart(self, term: Term) -> tuple[list[ast.stmt], ast.expr]:
        """A term, with its statements held back."""
        with self.into([]) as body:
            return body, self.value(term)

    def somebody(self, term: Term) -> ast.expr:
        """A thing that must not be none."""
        self.write("_0.id", who := self.held(self.value(term)))
        return who

    def hashable(self, key: ast.expr, type_: Type) -> ast.expr:
        return (
            self.code("_0(_1)", self.const(operations.hashable), key)
            if isinstance(type_, ListOf | MapOf)
            else key
        )

    def bounded(self, field: Field, number: ast.expr, thing: ast.expr | None = None) -> ast.expr:
        if not (field.low or field.high):
            return number
        number = self.local(number)
        with self.binding({SELF: thing} if thing else {}, alone=True):
            for bound, sign in ((field.high, ">"), (field.low, "<")):
                if bound:
                    self.write(f"if _0 {sign} _1: _0 = _1", number, self.held(self.value(bound)))
        return number

    def _read(self, term: t.Read) -> ast.expr:
        field, owner, layout = term.field, self.value(term.owner), self.layout
        if layout.shared(field):
            return self.code("_0._1[0]", owner, layout.event_slot(field))
        if layout.plain(field) or (term.base and not field.derived):
            return self.code("_0._1", owner, field.slot)
        function = self.module.want("base" if term.base else "field", field)
        if term.base or not self.module.cache.sources(field):
            return self.code("_0(_1)", function, owner)
        pattern = "_0 if (_0 := _1._2) is not ... else _3(_1)"
        return self.code(pattern, self.fresh(), self.held(owner), f"kept_{field.slot}", function)

    def _arithmetic(self, term: t.Arithmetic) -> ast.expr:
        if term.type in COUNTS and (summed := self.summed_counts(term)):
            return summed
        made = self.code(f"_0 {term.operator} _1", self.value(term.left), self.value(term.right))
        if term.limited:
            self.sized(made := self.local(made), term.type)
        return made

    def _compare(self, term: t.Compare) -> ast.expr:
        operator, left, right = term.operator, self.value(term.left), self.value(term.right)
        if operator in ("==", "!=") and isinstance(term.left.type, Kind):
            if left is right:
                return self.const(operator == "==")
            operator = "is" if operator == "==" else "is not"
        elif operator.endswith("in") and isinstance(term.right.type, MapOf):
            left = self.hashable(left, term.left.type)
        elif self.loops and isinstance(term.right.type, ListOf) and self.layout.longest(term.right) > _SHORT:
            self.spend(self.code("len(_0) >> 3", right := self.held(right)), check=False)
        return self.code(f"_0 {operator} _1", left, right)

    def _logic(self, term: t.Logic) -> ast.expr:
        """Runs of operands that need no statements stay one Python expression."""
        decisive, runs = term.operator == "or", list[tuple[list[ast.stmt], list[ast.expr]]]()
        for body, made in map(self._apart, self.merged_marks(term)):
            if body or not runs:
                runs.append((body, []))
            runs[-1][1].append(made)
        operator = ast.Or() if decisive else ast.And()
        tests = [placed(ast.BoolOp(operator, run)) if len(run) > 1 else run[0] for _, run in runs]
        if not runs:
            return self.const(not decisive)
        self.body += runs[0][0]
        if len(runs) == 1:
            return tests[0]
        result = self.local(tests[0])
        for (body, _), test in zip(runs[1:], tests[1:], strict=True):
            with self.when(self.code("not _0", result) if decisive else result):
                self.body += body
                self.write("_0 = _1", result, test)
        return result

    def _either(
        self,
        test: ast.expr,
        then: tuple[list[ast.stmt], ast.expr],
        otherwise: tuple[list[ast.stmt], ast.expr],
    ) -> ast.expr:
        if not then[0] and not otherwise[0]:
            return self.code("_0 if _1 else _2", then[1], test, otherwise[1])
        result = self.fresh()
        with self.when(test) as step:
            self.body += then[0]
            self.write("_0 = _1", result, then[1])
        with self.into(step.orelse):
            self.body += otherwise[0]
            self.write("_0 = _1", result, otherwise[1])
        return result

    def _call(self, term: t.Call) -> ast.expr:
        if term.body in (min, max):
            pattern = "_1 if _1 < _0 else _0" if term.body is min else "_1 if _1 > _0 else _0"
            return self.code(pattern, *(self.held(self.value(arg)) for arg in term.arguments))
        given = [self.value(arg) for arg in term.arguments]
        short = isinstance(term.type, ListOf) and self.layout.longest(term) <= _SHORT
        if short and term.body is operations.concatenated:
            return self.code("_0 + _1", *given)
        if isinstance(term.body, Tabulated):
            made = self.code(term.body.pattern, *given)
        elif isinstance(term.body, GroundCall):
            made = self.code("S.ground._0(_1)", term.body.name, given)
        else:
            made = self.code("_0(_1)" if term.purity == "pure" else "_0(S, _1)", self.const(term.body), given)
        if isinstance(term.type, ListOf) and not short and term.body is not operations.passes:
            with self.unless_few(length := self.code("len(_0)", made := self.local(made))):
                self.spend(self.code("_0 >> 2", length))
        return made

    def _in_words(self, part: Term) -> ast.expr:
        words = operations.spoken if isinstance(innermost(part.type), OneOf) else shown
        return (
            self.value(part)
            if part.type is TEXT
            else self.code("_0(_1)", self.const(words), self.value(part))
        )

    def memo_key(self, memo: Memo, given: ast.expr) -> ast.expr:
        return self.code("_0.side", given) if memo.by_side else given

    def _formula(self, term: t.FormulaCall) -> ast.expr:
        memo, given = term.formula, [self.value(arg) for arg in term.arguments]
        if not isinstance(memo, Memo):
            return self.code("_0(_1)", self.module.want("formula", term.formula), given)
        kept = self.code(
            "S._0.get(_1)" if given else "S._0", memo.name, *(self.memo_key(memo, each) for each in given)
        )
        fill = self.module.want("memo", memo)
        return self.code("_0 if (_0 := _1) is not None else _2(_3)", self.fresh(), kept, fill, given)

    def _table(self, term: t.TableCall) -> ast.expr:
        number, lookup = self.held(self.value(term.key)), self.module.want("table", term.table)
        rows = [(low, high, self.known(row)) for low, high, row in term.table.rows]
        if any(value is UNKNOWN for _, _, value in rows):
            return self.code("_0(_1)", lookup, number)
        if f"near_{lookup}" not in self.module.constants:
            self.module.constants[f"near_{lookup}"] = {
                each: value
                for low, high, value in rows
                for each in range(
                    max(-100 if low is None else low, -100), min(200 if high is None else high, 200) + 1
                )
            }
        return self.code("_0[_1] if _1 in _0 else _2(_1)", f"near_{lookup}", number, lookup)

    def thrown(self, dice: Term, made: ast.expr) -> ast.expr:
        if dice.type is not DICE:
            return self.code("_0(_1, rand)", self.const(self.ruleset.dice.roll), made)
        count, sides, bonus = (isinstance(dice, t.Const) and dice.value.plain) or (0, 0, 0)
        if not 1 <= count <= 4 or abs(bonus) > _MODEST_BONUS:
            return self.code("_0.roll(rand)", made)
        pattern = " + ".join(["whole(rand() * _0)"] * count) + " + _1"
        return self.code(pattern, self.const(float(sides)), self.const(bonus + count))
