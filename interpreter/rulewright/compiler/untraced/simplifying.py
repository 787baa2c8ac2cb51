"""For untraced fights: terms with small formulas written out, and with what is constant worked out."""

import operator
from collections.abc import Callable
from typing import Any

from rulewright.compiler.layout import Layout
from rulewright.rules.model import Condition, Field, Formula
from rulewright.rules.terms import BINDERS, SELF, Term, Var, constant, variable
from rulewright.rules.types import BOOL, ListOf, Type

#: A formula or derived field up to this many terms is written out where it is used.
_INLINE = 200
#: Comparisons of a count that only ask whether there is anything, and the answer if there is.
_WHETHER_ANY = {(">", 0): True, (">=", 1): True, ("!=", 0): True, ("==", 0): False, ("<", 1): False}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
Given = dict[Var, Term]


def rebuilt(term: Term, *args: Term, value: Any = None) -> Term:
    made = Term(term.op, term.type, term.span, *args, value=term.value if value is None else value)
    made.rolls |= term.rolls
    return made


def _item(items: Term) -> Type:
    assert isinstance(items.type, ListOf)
    return items.type.item


def _empty(items: Term) -> bool:
    return items.op == "const" and items.value == []


def _dosed(who: Term) -> Term:
    """Whether someone has any condition at all, which most do not."""
    return Term("has", BOOL, who.span, who)


def conjuncts(test: Term) -> tuple[Term, ...]:
    return test.args if test.op == "and" else (test,)


def conjunction(tests: tuple[Term, ...]) -> Term:
    return tests[0] if len(tests) == 1 else Term("and", BOOL, tests[0].span, *tests)


class Simplifier:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._bodies: dict[Formula | Field, Term | None] = {}

    def simplify(self, term: Term, given: Given) -> Term:
        """`given` holds what stands for the parameters of the formula being written out."""
        if term.op == "var":
            return given.get(term.value, term)
        if term.op in BINDERS:
            # Names are made anew, so that a formula that is written out cannot capture its arguments'.
            first, var = self.simplify(term.args[0], given), Var("it")
            type_ = first.type if term.op == "bind" else _item(first)
            inner = {**given, term.value: variable(var, type_, term.span)}
            term = rebuilt(term, first, *(self.simplify(arg, inner) for arg in term.args[1:]), value=var)
        elif term.args:
            term = rebuilt(term, *(self.simplify(arg, given) for arg in term.args))
        rule: Callable[..., Term] | None = getattr(self, f"_{term.op}", None)
        return rule(term, *term.args) if rule else term

    def _body(self, what: Formula | Field) -> Term | None:
        if what not in self._bodies:
            self._bodies[what] = None
            body = self.simplify(what.value, {}) if what.value and not what.value.rolls else None
            self._bodies[what] = body if body and body.size <= _INLINE else None
        return self._bodies[what]

    def _written_out(self, term: Term, names: list[Var]) -> Term:
        if (body := self._body(term.value)) is None:
            return term
        pairs = list(zip(names, term.args, strict=True))
        held = [(name, Var(name.name), arg) for name, arg in pairs if not self._cheap(arg)]
        given: Given = dict(pairs)
        given |= {name: variable(var, arg.type, arg.span) for name, var, arg in held}
        body = self.simplify(body, given)
        for _, var, arg in reversed(held):
            body = Term("bind", body.type, term.span, arg, body, value=var)
        return body

    def _cheap(self, term: Term) -> bool:
        if term.op == "field" and self.layout.plain(term.value):
            return self._cheap(term.args[0])
        return term.op in ("var", "here", "const", "state")

    def _formula(self, term: Term, *_: Term) -> Term:
        return self._written_out(term, [var for var, _ in term.value.parameters])

    def _base(self, term: Term, _: Term) -> Term:
        return self._written_out(term, [SELF]) if term.value.derived else term

    def _field(self, term: Term, owner: Term) -> Term:
        field, modifiers = term.value, self.layout.modifiers(term.value)
        if isinstance(term.type, ListOf) and not self.layout.longest(term) and self._cheap(owner):
            return constant([], term.type, term.span)
        if not modifiers:
            return term if field.low or field.high else self._base(term, owner)
        by_doses = all(each.holders and isinstance(each.holders[0], Condition) for each in modifiers)
        if by_doses and field.owner is self.layout.ruleset.combatant and self._cheap(owner):
            plain = (
                not field.derived and not self.layout.moves(field.low) and not self.layout.moves(field.high)
            )
            if plain or not (field.low or field.high):
                bare = self._base(Term("base", term.type, term.span, owner, value=field), owner)
                modified = Term("modified", term.type, term.span, owner, value=field)
                return Term("if", term.type, term.span, _dosed(owner), modified, bare)
        return term

    def _option(self, term: Term) -> Term:
        blank = constant(self.layout.ruleset.blank(term.type), term.type, term.span)
        value = self.simplify(term.value.value or blank, {})
        return value if value.op == "const" else term

    def _has(self, term: Term, _: Term) -> Term:
        possible = term.value is None or term.value in self.layout.reach.held
        return term if possible or term.rolls else constant(False, BOOL, term.span)

    def _list(self, term: Term, *parts: Term) -> Term:
        if any(part.op != "const" for part in parts):
            return term
        values = [part.value for part in parts]
        if term.op == "map":
            return constant(dict(zip(values[::2], values[1::2], strict=True)), term.type, term.span)
        return constant(tuple(map(float, values)) if term.op == "point" else values, term.type, term.span)

    _map = _point = _list

    def _compare(self, term: Term, left: Term, right: Term) -> Term:
        if left.op == right.op == "const" and term.value in _COMPARISONS:
            return constant(_COMPARISONS[term.value](left.value, right.value), BOOL, term.span)
        if _empty(right) and term.value in ("in", "not in") and not left.rolls:
            return constant(term.value == "not in", BOOL, term.span)
        counts = left.op == "count" and right.op == "const" and not left.rolls
        if counts and (term.value, right.value) in _WHETHER_ANY:
            found = self._any(Term("any", BOOL, term.span, *left.args), *left.args)
            return (
                found
                if _WHETHER_ANY[term.value, right.value]
                else self._not(Term("not", BOOL, term.span, found), found)
            )
        return term

    def _any(self, term: Term, items: Term) -> Term:
        return constant(False, BOOL, term.span) if _empty(items) else term

    def _not(self, term: Term, test: Term) -> Term:
        if test.op == "const":
            return constant(not test.value, BOOL, term.span)
        return test.args[0] if test.op == "not" else term

    def _and(self, term: Term, *tests: Term) -> Term:
        if (
            len(tests) == 2
            and tests[0].op == "has"
            and tests[0].value is None
            and term.op == tests[1].op == "and"
        ):
            return tests[1]  # Simplified twice, it would be asked twice whether there is any dose.
        decisive, kept = term.op == "or", list[Term]()
        for test in (part for each in tests for part in (each.args if each.op == term.op else (each,))):
            if test.op != "const" or test.value is decisive:
                kept.append(test)
            if test.op == "const" and test.value is decisive:
                return rebuilt(term, *kept) if term.rolls else test
        return (
            rebuilt(term, *kept)
            if len(kept) > 1
            else kept[0]
            if kept
            else constant(not decisive, BOOL, term.span)
        )

    def _or(self, term: Term, *tests: Term) -> Term:
        term = self._and(term, *tests)
        owners = {id(test.args[0].value) if test.op == "has" else None for test in term.args}
        if term.op == "or" and len(term.args) > 2 and len(owners) == 1 and term.args[0].op == "has":
            who = term.args[0].args[0]
            if not who.args:
                return Term("and", BOOL, term.span, _dosed(who), term)
        return term

    def _if(self, term: Term, test: Term, then: Term, otherwise: Term) -> Term:
        return (then if test.value else otherwise) if test.op == "const" else term

    def _where(self, term: Term, items: Term, test: Term) -> Term:
        if _empty(items) or (test.op == "const" and not items.rolls):
            return items if _empty(items) or test.value else constant([], term.type, term.span)
        if items.op != "where" or term.rolls:
            return term
        inner = self.simplify(items.args[1], {items.value: variable(term.value, _item(items), term.span)})
        return rebuilt(term, items.args[0], conjunction((*conjuncts(inner), *conjuncts(test))))
