"""Checked expressions.

A term is an operation over other terms, with one `value` that the checker has settled:

    const VALUE           var VAR             here FIELDS (a field of the event at hand)
    state NAME            option FIELD        member ID           during, history EVENT
    field, base FIELD (thing)                 attribute NAME (thing)        item INDEX (counts)
    lookup DEFAULT (map, key)                 has, doses CONDITION (who)    is ID (thing)
    arithmetic, compare OPERATOR (a, b)       negate, not (a)     and, or (a, b, ...)
    if (test, a, b)       bind VAR (a, b)     list, point (a, b, ...)       map (key, value, ...)
    where, each VAR (list, a)                 sorted, highest, lowest VAR (list, key, ...)
    count, any (list)     sum, first, last DEFAULT (list)         min, max (a, b)
    roll (dice)           shuffled (list)     call NAME (a, ...)  make RECIPE (a, ...)
    formula FORMULA (a, ...)                  table TABLE (key)   text (a, ...)
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulewright.rules.types import Type
from rulewright.source.diagnostics import Span


@dataclass(eq=False, slots=True)
class Var:
    """A name that a rule gave to a value."""

    name: str


SELF, BEARER, THIS = Var("self"), Var("bearer"), Var("this")
#: In these, the later arguments see the variable that is the term's value.
BINDERS = ("where", "each", "sorted", "highest", "lowest", "bind")


class Term:
    __slots__ = ("args", "op", "rolls", "size", "span", "type", "value")

    def __init__(self, op: str, type_: Type, span: Span, *args: "Term", value: Any = None) -> None:
        self.op = op
        self.type = type_
        self.span = span
        self.args = args
        self.value = value
        #: Whether working it out draws on chance.
        self.rolls = op in ("roll", "shuffled")
        self.size = 1
        for arg in args:
            self.rolls |= arg.rolls
            self.size += arg.size

    def but(self, type_: Type | None = None, span: Span | None = None) -> "Term":
        copy = Term(self.op, type_ or self.type, span or self.span, *self.args, value=self.value)
        copy.rolls = self.rolls
        return copy

    @property
    def fields(self) -> tuple[Any, ...]:
        """The fields that this term itself reads."""
        return self.value if self.op == "here" else (self.value,) if self.op in ("field", "base") else ()

    def walk(self) -> Iterator["Term"]:
        waiting = [self]
        while waiting:
            term = waiting.pop()
            yield term
            waiting += term.args


def constant(value: object, type_: Type, span: Span) -> Term:
    return Term("const", type_, span, value=value)


def variable(var: Var, type_: Type, span: Span) -> Term:
    return Term("var", type_, span, value=var)


def call(name: str, type_: Type, span: Span, *args: Term) -> Term:
    """A call of one of `runtime.functions`."""
    return Term("call", type_, span, *args, value=name)
