"""What no fight can change is worked out now, and what is cheap to read again needs no name."""

from rulewright.compiler.layout import Layout
from rulewright.compiler.passes.ground import GroundFolder
from rulewright.language.operations import OPERATORS, hashable
from rulewright.rules import terms as t
from rulewright.rules.terms import Const, Term, Var, conjuncts
from rulewright.rules.types import BOOL, ListOf

#: Comparisons of a count that only ask whether there is anything, and the answer if there is.
_WHETHER_ANY = {(">", 0): True, (">=", 1): True, ("!=", 0): True, ("==", 0): False, ("<", 1): False}
Given = dict[Var, Term | Var]


def conjunction(tests: tuple[Term, ...]) -> Term:
    return tests[0] if len(tests) == 1 else t.Logic(BOOL, tests[0].span, tests, "and")


def _is_empty(items: Term) -> bool:
    return isinstance(items, Const) and items.value == []


class Folder:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.ground = layout, GroundFolder(layout, self)
        #: The names made here that are never none.
        self._present: set[Var] = set()

    def __call__(self, term: Term) -> Term:
        return self._fold(term, {})

    def _fold(self, term: Term, given: Given) -> Term:
        if isinstance(term, Const | t.EventField):
            return term
        if isinstance(term, t.Variable):
            return term.but(var=known) if isinstance(known := given.get(term.var, term), Var) else known
        if not isinstance(term, t.Binder):
            return self._simplest(term.mapped(lambda arg: self._fold(arg, given)))
        first = self._fold(term.args[0], given)
        if isinstance(term, t.Bind) and self.is_cheap(first):
            return self._fold(term.body, {**given, term.var: first})
        # Names are made anew, so that what is put in cannot be captured.
        inner = {**given, term.var: (var := Var(term.var.name))}
        if self._is_present(first) or self._is_present(t.Variable(first.type, term.span, term.var)):
            self._present.add(var)
        later = iter([first, *(self._fold(arg, inner) for arg in term.args[1:])])
        return self._simplest(term.mapped(lambda _: next(later), var=var))

    def _is_present(self, term: Term) -> bool:
        """Whether a thing, or every thing in a list, is known not to be none."""
        if not (known := self.layout.propagation):
            return False
        if isinstance(term, t.Variable):
            return term.var in self._present or known.never_none(term.var)
        if isinstance(term, t.Where):
            return self._is_present(term.items)
        fields = t.fields_read(term)
        return isinstance(term, t.State) or (bool(fields) and all(map(known.never_none, fields)))

    def is_cheap(self, term: Term) -> bool:
        if isinstance(term, t.Read) and self.layout.plain(term.field):
            return self.is_cheap(term.owner)
        return isinstance(term, t.Variable | t.EventField | Const | t.State)

    def _simplest(self, term: Term) -> Term:
        def known(value: object) -> Term:
            return Const(term.type, term.span, value)

        match term:
            case t.Read(type=ListOf()) if not self.layout.longest(term) and self.is_cheap(term.owner):
                return known([])
            case t.Read(base=False) if only := self._constant(term):
                return known(*only)
            case t.Arithmetic(operator="+", right=Const(value=0)) if term.left.type is term.type:
                return term.left
            case t.Option(option=option):
                value = self(option.value or known(self.layout.ruleset.blank(term.type)))
                return value if isinstance(value, Const) else term
            case t.Doses() if term.condition not in self.layout.reach.held and not term.rolls:
                return known([])
            case t.ListLiteral() | t.PointLiteral() | t.MapLiteral():
                values = [arg.value for arg in term.args if isinstance(arg, Const)]
                if len(values) < len(term.args):
                    return term
                if isinstance(term, t.MapLiteral):
                    return known(dict(zip(map(hashable, values[::2]), values[1::2], strict=True)))
                return known(values if isinstance(term, t.ListLiteral) else tuple(map(float, values)))
            case t.Call():
                return self.ground(term)
            case t.Compare():
                return self._compare(term)
            case t.Reduced(items=Const(value=items), how="any" | "count"):
                return known(len(items) if term.how == "count" else bool(items))
            case t.Not(operand=Const(value=value)):
                return known(not value)
            case t.Not(operand=t.Not(operand=test)):
                return test
            case t.Logic():
                return self._logic(term)
            case t.Conditional(test=Const(value=value)):
                return term.then if value else term.otherwise
            case t.Conditional(then=Const(value=a), otherwise=Const(value=b)) if a is b and not term.rolls:
                return term.then if self.is_cheap(term.test) else term
            case t.Where():
                return self._where(term)
        return term

    def _constant(self, read: t.Read) -> frozenset[object]:
        """What propagation could not put in a formula, since somebody else may pass that a none."""
        values = self.layout.propagation.constant(read.field) if self.layout.propagation else frozenset()
        return (
            values if values and self.is_cheap(read.owner) and self._is_present(read.owner) else frozenset()
        )

    def _compare(self, term: t.Compare) -> Term:
        left, right, span = term.left, term.right, term.span
        if not isinstance(right, Const) or left.rolls or isinstance(right.value, dict):
            return term
        if isinstance(left, Const):
            return Const(BOOL, span, OPERATORS[term.operator](left.value, right.value))
        if _is_empty(right) and term.operator in ("in", "not in"):
            return Const(BOOL, span, term.operator == "not in")
        if (
            isinstance(left, t.Reduced)
            and left.how == "count"
            and (term.operator, right.value) in _WHETHER_ANY
        ):
            found = left.but(type=BOOL, how="any")
            return found if _WHETHER_ANY[term.operator, right.value] else t.Not(BOOL, span, found)
        return term

    def _logic(self, term: t.Logic) -> Term:
        decisive, kept = term.operator == "or", list[Term]()
        for each in term.operands:
            for test in (
                each.args if isinstance(each, t.Logic) and each.operator == term.operator else (each,)
            ):
                if not isinstance(test, Const):
                    kept.append(test)
                elif test.value is decisive:
                    return term.but(operands=(*kept, test)) if term.rolls else test
        if len(kept) > 1:
            return term.but(operands=tuple(kept))
        return kept[0] if kept else Const(BOOL, term.span, not decisive)

    def _where(self, term: t.Where) -> Term:
        items, test = term.items, term.test
        if _is_empty(items):
            return items
        if isinstance(test, Const) and not items.rolls:
            return items if test.value else Const(term.type, term.span, [])
        if not isinstance(items, t.Where) or term.rolls:
            return term
        inner = self._fold(items.test, {items.var: term.var})
        return term.but(items=items.items, test=conjunction((*conjuncts(inner), *conjuncts(test))))
