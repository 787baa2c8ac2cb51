"""The built-in functions, and calls of formulas and tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Protocol

from rulewright.language import syntax
from rulewright.rules.checker.conversions import draws, empty, fit, item_type, mismatch, rolled, score, unify
from rulewright.rules.checker.operators import arithmetic, dice_arithmetic, negate
from rulewright.rules.checker.scope import Scope, sound
from rulewright.rules.model import Formula, Record, Table
from rulewright.rules.terms import Term, Var, call, constant, variable
from rulewright.rules.types import (
    BOOL,
    COUNTS,
    DICE,
    INT,
    NUMBER,
    NUMBERS,
    POINT,
    TEXT,
    UNKNOWN,
    ListOf,
    Type,
)
from rulewright.source.diagnostics import RulesError, Span, fault


class Reader(Protocol):
    @property
    def scope(self) -> Scope: ...
    def span(self, tree: syntax.Syntax) -> Span: ...
    def given(self, var: Var, type_: Type, span: Span) -> "Reader": ...
    def value(self, tree: syntax.Syntax, expected: Type | None = None) -> Term: ...
    def typed(self, tree: syntax.Syntax, wanted: Type) -> Term: ...
    def filtered(self, tree: syntax.Syntax, expected: Type | None = None) -> tuple[Term, list[Var]]: ...


@dataclass
class Arguments:
    reader: Reader
    trees: list[syntax.Syntax]
    expected: Type | None
    span: Span

    @property
    def scope(self) -> Scope:
        return self.reader.scope

    def values(self) -> list[Term]:
        terms = [self.reader.value(tree) for tree in self.trees]
        sound(*terms)
        return terms

    def typed(self, *types: Type) -> list[Term]:
        return [self.reader.typed(tree, type_) for tree, type_ in zip(self.trees, types, strict=False)]

    def over(self, wanted: Type | None = None) -> tuple[Term, Var, list[Term]]:
        """The list in the first argument, a name for its item, and the later arguments (or else the item)."""
        return self.later(*self.reader.filtered(self.trees[0]), wanted)

    def later(self, items: Term, names: list[Var], wanted: Type | None) -> tuple[Term, Var, list[Term]]:
        type_ = UNKNOWN if items.type is UNKNOWN else item_type(items)
        reader, item = self.reader, variable(names[0], type_, items.span)
        for var in names:
            reader = reader.given(var, type_, items.span)
        terms = [reader.typed(tree, wanted) if wanted else reader.value(tree) for tree in self.trees[1:]]
        for var in names[1:]:
            terms = [Term("bind", term.type, term.span, item, term, value=var) for term in terms]
        sound(items, *terms)
        return items, names[0], terms or [item]

    def kept(self) -> Term:
        """The list, less what fails the test in the second argument, if there is one."""
        items, var, (test,) = self.over(BOOL)
        return Term("where", items.type, self.span, items, test, value=var) if len(self.trees) > 1 else items

    def each(self, items: Term, var: Var, value: Term) -> Term:
        return Term("each", ListOf(value.type), self.span, items, value, value=var)


def _count(_: str, args: Arguments) -> Term:
    items = args.kept() if len(args.trees) > 1 else args.values()[0]
    if items.type in COUNTS:
        return call("total", INT, args.span, items)
    if not isinstance(items.type, ListOf):
        item_type(items)
    return Term("count", INT, args.span, items)


def _any_or_all(name: str, args: Arguments) -> Term:
    items, var, (test,) = args.over(BOOL)
    if name == "any" and test.type is not BOOL:
        return Term("any", BOOL, args.span, items)
    test = fit(test, BOOL, args.scope)
    wanted = test if name == "any" else Term("not", BOOL, test.span, test)
    found = Term("any", BOOL, args.span, Term("where", items.type, args.span, items, wanted, value=var))
    return found if name == "any" else Term("not", BOOL, args.span, found)


def _first_or_last(name: str, args: Arguments) -> Term:
    items = args.kept()
    return Term(name, item_type(items), args.span, items)


def _nth(_: str, args: Arguments) -> Term:
    items, place = args.reader.value(args.trees[0]), args.reader.typed(args.trees[1], INT)
    type_ = item_type(items)
    return call("nth_thing" if isinstance(type_, Record) else "nth", type_, args.span, items, place)


def _each(_: str, args: Arguments) -> Term:
    items, var, (value,) = args.over()
    return args.each(items, var, value)


def _sum(_: str, args: Arguments) -> Term:
    items, var, (value,) = args.over()
    if value.type not in (*NUMBERS, *COUNTS, DICE):
        raise mismatch(value, "a number", "say what to add up: `sum(LIST, it.FIELD)`; or use `count`")
    values = args.each(items, var, value)
    if value.type is DICE:
        return call("combine_all", DICE, args.span, constant("+", TEXT, args.span), values)
    return Term("sum", value.type, args.span, values, value=empty(value.type, args.scope, args.span).value)


def _ranked(name: str, args: Arguments) -> Term:
    items, var, keys = args.over()
    keys = [key if key.type is TEXT else score(key, args.scope) for key in keys]
    return Term(
        name, items.type if name == "sorted" else item_type(items), args.span, items, *keys, value=var
    )


def _shuffled(_: str, args: Arguments) -> Term:
    (items,) = args.values()
    item_type(items)
    return draws(Term("shuffled", items.type, args.span, items), args.scope)


def _extreme(name: str, args: Arguments) -> Term:
    first, names = args.reader.filtered(args.trees[0])
    if len(args.trees) <= 2 and (
        isinstance(first.type, ListOf) or first.type is UNKNOWN or len(args.trees) == 1
    ):
        items, var, (value,) = args.later(first, names, None)
        values = args.each(items, var, _numeric(value))
        if value.type is DICE:
            return call("combine_all", DICE, args.span, constant(name, TEXT, args.span), values)
        it = Var("it")
        key = variable(it, value.type, args.span)
        return Term("highest" if name == "max" else "lowest", value.type, args.span, values, key, value=it)
    return _fold(name, [first, *map(args.reader.value, args.trees[1:])], args)


def _numeric(term: Term) -> Term:
    sound(term)
    if term.type not in (*NUMBERS, DICE):
        raise mismatch(term, "a number")
    return term


def _fold(name: str, terms: list[Term], args: Arguments) -> Term:
    terms = unify([_numeric(term) for term in terms], args.scope)
    if terms[0].type is DICE:
        return reduce(lambda a, b: dice_arithmetic(name, a, b, args.scope, args.span), terms)
    return reduce(lambda a, b: Term(name, a.type, args.span, a, b), terms)


def _clamp(_: str, args: Arguments) -> Term:
    value, low, high = args.values()
    return _fold("max", [_fold("min", [value, high], args), low], args)


def _abs(_: str, args: Arguments) -> Term:
    value = rolled(_numeric(args.values()[0]), args.scope)
    return call("abs", value.type, args.span, value)


def _round(name: str, args: Arguments) -> Term:
    (tree,), scope, span = args.trees, args.scope, args.span
    if isinstance(tree, syntax.Binary) and tree.operator == "/":
        top, bottom = args.reader.value(tree.left), args.reader.value(tree.right)
        sound(top, bottom)
        if name == "floor":
            return arithmetic("//", top, bottom, scope, span)
        if bottom.op == "const" and bottom.type is INT and bottom.value > 0 and top.type in (INT, DICE):
            top = arithmetic("+", top, constant(bottom.value - 1, INT, span), scope, span)
            return arithmetic("//", top, bottom, scope, span)
        return negate(arithmetic("//", negate(top, scope, span), bottom, scope, span), scope, span)
    value = _numeric(args.values()[0])
    return call(name, INT, span, value) if value.type is NUMBER else value


def _range(_: str, args: Arguments) -> Term:
    ends = [constant(1, INT, args.span), *args.typed(INT, INT)][-2:]
    return call("numbers", ListOf(INT), args.span, *ends)


def _doses(name: str, args: Arguments) -> Term:
    ruleset, span = args.scope.ruleset, args.span
    who, *which = args.typed(ruleset.combatant, args.scope.context.condition_type)
    sound(who, *which)
    if which and which[0].op == "const":
        condition = ruleset.conditions[which[0].value]
        if name == "has":
            return Term("has", BOOL, span, who, value=condition)
        doses = Term("doses", ListOf(condition.kind), span, who, value=condition)
    else:
        doses = call("doses", ListOf(ruleset.dose), span, who, *which)
    if name == "doses":
        return doses
    return Term("any", BOOL, span, doses) if name == "has" else Term("count", INT, span, doses)


def stored(term: Term) -> Term | None:
    """The same reading of a field, without its modifiers."""
    if term.op == "field":
        return Term("base", term.type, term.span, *term.args, value=term.value)
    # These are what `MAP[KEY]` and `THING[X]` become.
    inner = {"lookup": (0,), "bind": (1,), "if": (1, 2)}.get(term.op, ())
    parts = [stored(arg) if place in inner else arg for place, arg in enumerate(term.args)]
    if inner and all(parts):
        return Term(term.op, term.type, term.span, *filter(None, parts), value=term.value)
    return term if term.op in ("var", "here") else None


def _base(_: str, args: Arguments) -> Term:
    (value,) = args.values()
    if plain := stored(value):
        return plain.but(span=args.span)
    raise fault(value.span, "wrong-arguments", "`base` takes a field of a thing", "write `base(THING.field)`")


def _text(_: str, args: Arguments) -> Term:
    return Term("text", TEXT, args.span, *args.values())


def _join(_: str, args: Arguments) -> Term:
    items = args.reader.value(args.trees[0])
    item_type(items)
    return call("join", TEXT, args.span, items, args.reader.typed(args.trees[1], TEXT))


def _plain(result: Type, *parameters: Type) -> Callable[[str, Arguments], Term]:
    return lambda name, args: call(name, result, args.span, *args.typed(*parameters))


#: How each is called (`?` marks what may be left out, `...` any number more), and its check.
BUILT_IN: dict[str, tuple[str, Callable[[str, Arguments], Term]]] = {
    "min": ("A, ...", _extreme),
    "max": ("A, ...", _extreme),
    "abs": ("NUMBER", _abs),
    "floor": ("NUMBER", _round),
    "ceil": ("NUMBER", _round),
    "clamp": ("NUMBER, LOW, HIGH", _clamp),
    "range": ("FROM?, TO", _range),
    "count": ("LIST, TEST?", _count),
    "any": ("LIST, TEST?", _any_or_all),
    "all": ("LIST, TEST?", _any_or_all),
    "sum": ("LIST, VALUE?", _sum),
    "first": ("LIST, TEST?", _first_or_last),
    "last": ("LIST, TEST?", _first_or_last),
    "nth": ("LIST, N", _nth),
    "each": ("LIST, VALUE", _each),
    "sorted": ("LIST, KEY?, ...", _ranked),
    "highest": ("LIST, KEY?, ...", _ranked),
    "lowest": ("LIST, KEY?, ...", _ranked),
    "shuffled": ("LIST", _shuffled),
    "has": ("WHO, CONDITION", _doses),
    "stacks": ("WHO, CONDITION", _doses),
    "doses": ("WHO, CONDITION?", _doses),
    "base": ("THING.field", _base),
    "text": ("A, ...", _text),
    "join": ("LIST, SEPARATOR", _join),
    "distance": ("A, B", _plain(NUMBER, POINT, POINT)),
    "toward": ("A, B, LENGTH", _plain(POINT, POINT, POINT, NUMBER)),
    "first_within": ("A, B, C, R", _plain(NUMBER, POINT, POINT, POINT, NUMBER)),
    "explode": ("DICE", _plain(DICE, DICE)),
    "more_dice": ("DICE, N", _plain(DICE, DICE, INT)),
    "most": ("DICE", _plain(INT, DICE)),
    "least": ("DICE", _plain(INT, DICE)),
    "mean": ("DICE", _plain(NUMBER, DICE)),
}


def call_function(function: syntax.Name, args: Arguments) -> Term:
    name, at, ruleset = function.id, args.reader.span(function), args.scope.ruleset
    if own := ruleset.formulas.get(name) or ruleset.tables.get(name):
        return _call_own(own, at, args)
    if name not in BUILT_IN:
        known = [*ruleset.formulas, *ruleset.tables, *BUILT_IN]
        usual = {"len": "count", "length": "count", "round": "floor", "int": "floor", "average": "mean"}
        raise args.scope.context.unknown(name, at, "function", [usual[name]] if name in usual else known)
    usage, check = BUILT_IN[name]
    _count_arguments(name, usage.split(", "), at, args)
    return check(name, args)


def _count_arguments(name: str, usage: list[str], at: Span, args: Arguments) -> None:
    needed, given = sum(not part.endswith(("?", "...")) for part in usage), len(args.trees)
    if given < needed or (given > len(usage) and "..." not in usage):
        message = f"`{name}` is given {'too few' if given < needed else 'too many'} values"
        raise fault(at, "wrong-arguments", message, f"write `{name}({', '.join(usage).replace('?', '')})`")


def _call_own(own: Formula | Table, at: Span, args: Arguments) -> Term:
    context = args.scope.context
    if not context.force(own):
        circle = [
            each
            for each in context.working[context.working.index(own) :]
            if isinstance(each, Formula | Table)
        ]
        path = " -> ".join(each.name for each in (*circle, own))
        raise fault(
            at, "circular", f"`{own.name}` needs its own value: {path}", "a formula may not call itself"
        )
    if isinstance(own, Table):
        _count_arguments(own.name, ["NUMBER"], at, args)
        key = rolled(_numeric(args.values()[0]), args.scope)
        key = key if key.type is INT else call("floor", INT, key.span, key)
        term, inside = Term("table", own.type, args.span, key, value=own), [row for _, _, row in own.rows]
    elif own.value is None or (own.node and (own.node.damaged or own.node.section("of").damaged)):
        raise RulesError()
    else:
        _count_arguments(own.name, [var.name for var, _ in own.parameters], at, args)
        given = args.typed(*(type_ for _, type_ in own.parameters))
        term, inside = Term("formula", own.value.type, args.span, *given, value=own), [own.value]
    if any(part.rolls for part in inside):
        draws(term, args.scope).rolls = True
    return term
