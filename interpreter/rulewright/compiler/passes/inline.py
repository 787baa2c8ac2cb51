"""Small formulas and derived fields are written out where they are used."""

from collections.abc import Callable

from rulewright.compiler.layout import Layout
from rulewright.rules.model import Field, Formula
from rulewright.rules.terms import SELF, Bind, FormulaCall, Read, Term, Var

#: The most terms in what is written out.
_LARGEST = 200


class Inliner:
    def __init__(self, layout: Layout, fold: Callable[[Term], Term]) -> None:
        """A body is measured once it is folded."""
        self.layout, self._fold = layout, fold
        self._bodies: dict[Formula | Field, Term | None] = {}

    def __call__(self, term: Term) -> Term:
        term = term.mapped(self)
        if isinstance(term, FormulaCall):
            return self._written_out(term, term.formula, [var for var, _ in term.formula.parameters])
        if isinstance(term, Read) and (field := term.field).derived:
            bare = term.base or not (self.layout.modifiers(field) or field.low or field.high)
            return self._written_out(term, field, [SELF]) if bare else term
        return term

    def _written_out(self, use: Term, what: Formula | Field, parameters: list[Var]) -> Term:
        if what not in self._bodies:
            self._bodies[what] = None  # A field may read itself, of another thing.
            written = what.value and self.layout.propagated(what.value)
            whole = self._fold(self(written)) if written and not written.rolls else None
            self._bodies[what] = whole if whole and whole.size <= _LARGEST else None
        if (body := self._bodies[what]) is None:
            return use
        for var, argument in reversed(list(zip(parameters, use.args, strict=True))):
            body = Bind(body.type, use.span, argument, body, var)
        return body
