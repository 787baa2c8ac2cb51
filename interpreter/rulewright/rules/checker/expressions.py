"""From the syntax of an expression to a typed term."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rulewright.language import syntax
from rulewright.language.dice import throw
from rulewright.language.lookalikes import compared_explosions
from rulewright.language.parser import parse, parse_template
from rulewright.rules.checker import names, operators
from rulewright.rules.checker.calls import call_function
from rulewright.rules.checker.conversions import fit, item_type, mismatch, unify
from rulewright.rules.checker.list_functions import Arguments
from rulewright.rules.checker.misreads import check_range
from rulewright.rules.checker.scope import Scope, sound, spoiled, taken_over
from rulewright.rules.merge import MOST_INHERITED, inherits_too_much, is_inherited
from rulewright.rules.model import Kind
from rulewright.rules.terms import (
    Conditional,
    Const,
    ListLiteral,
    Logic,
    MadeFrom,
    MapLiteral,
    Not,
    Term,
    Text,
    Var,
    Where,
    call,
    constant,
)
from rulewright.rules.types import (
    BOOL,
    DICE,
    INT,
    NONE,
    NOTHING,
    NUMBER,
    NUMBERS,
    POINT,
    TEXT,
    UNKNOWN,
    ListOf,
    MapOf,
    OneOf,
    Type,
)
from rulewright.source.diagnostics import RulesError, Span, fault
from rulewright.source.nodes import Items, Mapping, Node, Scalar

#: Gives what `inherited` stands for.
Inherited = Callable[[], Term] | None
_LITERALS: dict[type, Type] = {bool: BOOL, int: INT, float: NUMBER, str: TEXT, type(None): NONE}


def expression(node: Node, scope: Scope, wanted: Type, default: Term | None = None) -> Term:
    """Check an expression that must be of one type. A fault is noted, and gives a term of unknown type."""
    with scope.findings.caught():
        return fit(loose(node, scope, wanted, default), wanted, scope)
    return spoiled(node.span)


def loose(node: Node, scope: Scope, expected: Type | None = None, default: Term | None = None) -> Term:
    """Check an expression of any type; `expected` only says how to read bare words."""
    older = node.replaces
    if older and not (older.was_default and default):
        return checked(node, scope, expected, cache(lambda: loose(older, scope, expected, default)))
    return checked(node, scope, expected, (lambda: default) if default else None)


def checked(node: Node, scope: Scope, expected: Type | None, inherited: Inherited) -> Term:
    with scope.findings.caught():
        if isinstance(node, Scalar):
            if expected is TEXT and node.style == "'":
                return constant(node.text, TEXT, node.span)
            check_range(node, scope.context)
            for found, meaning, advice in compared_explosions(node.text) if "!" in node.text else ():
                scope.findings.note(node.locate(*found.span()), "dice-lookalike", meaning, advice)
            term = Reading(node, scope, inherited).value(parse(node), expected)
            if term.size > MOST_INHERITED:
                raise inherits_too_much(node.span)
            return term
        if isinstance(node, Items):
            return _yaml_list(node, scope, expected, inherited)
        if isinstance(node, Mapping) and isinstance(expected, MapOf):
            pairs = [(key, expected.key, value, expected.value) for key, value in node.pairs()]
            parts = [
                part for a, s, b, t in pairs for part in (expression(a, scope, s), expression(b, scope, t))
            ]
            return MapLiteral(expected, node.span, tuple(parts))
        if isinstance(node, Mapping) and expected is not UNKNOWN:
            raise fault(node.span, "wrong-type", "an expression goes here, not a map", "write it on one line")
    return spoiled(node.span)


def is_quoted_text(node: Node, scope: Scope) -> bool:
    """Single quotes around what could not be an expression."""
    if not isinstance(node, Scalar) or node.style != "'":
        return False
    try:
        tree = parse(node)
    except RulesError:
        return node.text[:1].isalpha() and not any(sign in node.text for sign in "()[]<>=+*/")
    if not isinstance(tree, syntax.Name) or tree.id == "inherited":
        return False
    member = any(tree.id in each.members for each in scope.context.one_ofs)
    return not (member or names.in_scope(tree.id, scope, node.span))


def _yaml_list(node: Items, scope: Scope, expected: Type | None, inherited: Inherited) -> Term:
    """Each `inherited` list goes in where it stands, between the runs of items."""
    inside = _inside(expected)
    if inside is None and any(is_quoted_text(each, scope) for each in node.items):
        inside = TEXT
    parts: list[Term] = []
    run: list[Term] = []
    for item in node.items:
        if is_inherited(item):
            older = [inherited()] if inherited else []
        elif taken_over(item, node):
            older = [loose(item, scope, expected)]
        else:
            run.append(loose(item, scope, inside))
            continue
        parts += [_list(run, scope, node.span, expected), *older]
        run = []
    return operators.joined([*parts, _list(run, scope, node.span, expected)], scope, node.span)


def _list(items: list[Term], scope: Scope, span: Span, expected: Type | None) -> Term:
    if expected is POINT:
        return fit(ListLiteral(ListOf(NUMBER), span, tuple(items)), POINT, scope)
    if isinstance(expected, ListOf) and expected.item is POINT:
        items = [fit(item, POINT, scope) for item in items]
    items = unify(items, scope)
    item = items[0].type if items else NOTHING
    return ListLiteral(ListOf(item, pair=len(items) == 2 and item in NUMBERS), span, tuple(items))


def _inside(type_: Type | None) -> Type | None:
    """The type of a list's items, or of a map's keys."""
    if isinstance(type_, ListOf | MapOf):
        return type_.item if isinstance(type_, ListOf) else type_.key
    return UNKNOWN if type_ is UNKNOWN else None


def template(node: Node | None, scope: Scope, span: Span) -> Term:
    """A text with expressions in braces, as `say` takes."""
    if isinstance(node, Scalar):
        with scope.findings.caught():
            reading = Reading(node, scope.without_dice("a `say`"), None)
            parts = [
                constant(part, TEXT, span) if isinstance(part, str) else reading.value(part)
                for part in parse_template(node)
            ]
            return Text(TEXT, node.span, tuple(parts))
    return constant("", TEXT, span)


class Reading(NamedTuple):
    """One scalar being checked in one scope."""

    node: Scalar
    scope: Scope
    inherited: Inherited

    def span(self, tree: syntax.Syntax) -> Span:
        return self.node.locate(tree.start, tree.end)

    def given(self, var: Var, type_: Type, span: Span) -> "Reading":
        return Reading(self.node, self.scope.given(var, type_, span), self.inherited)

    def value(self, tree: syntax.Syntax, expected: Type | None = None) -> Term:
        term = self._part(tree, expected)
        if term.type is names.PREFIX and isinstance(term, Const):
            message = f"`{term.value}` is not a value by itself"
            self.scope.findings.error(term.span, "wrong-type", message, f"write `{term.value}.NAME`")
            return spoiled(term.span)
        return term

    def typed(self, tree: syntax.Syntax, wanted: Type) -> Term:
        term = self.value(tree, wanted)
        with self.scope.findings.caught():
            return fit(term, wanted, self.scope)
        return spoiled(term.span)

    def _part(self, tree: syntax.Syntax, expected: Type | None = None) -> Term:
        span = self.span(tree)
        try:
            term = self._term(tree, expected, span)
        except RulesError as error:
            unsure = expected is UNKNOWN and isinstance(tree, syntax.Name)
            self.scope.findings.add(*(() if unsure else error.diagnostics))
            term = spoiled(span)
        self.scope.context.parts.append((self.scope, term))
        return term

    def _term(self, tree: syntax.Syntax, expected: Type | None, span: Span) -> Term:
        scope = self.scope
        if isinstance(expected, OneOf) and isinstance(tree, syntax.Literal | syntax.Throw):
            word = self.node.text[tree.start : tree.end].strip("'\"")
            if word in expected.members:
                return constant(scope.context.meant(word, span, expected.members), expected, span)
        match tree:
            case syntax.Name(id="inherited") if self.inherited:
                return self.inherited()
            case syntax.Name():
                return names.name(tree.id, scope, span, expected)
            case syntax.Dot():
                return names.dot(self._part(tree.owner), tree.name.id, self.span(tree.name), scope, span)
            case syntax.Literal():
                return constant(tree.value, _LITERALS[type(tree.value)], span)
            case syntax.Binary():
                return self._binary(tree, expected, span)
            case syntax.Call():
                return call_function(tree.function, Arguments(self, tree.arguments, expected, span))
            case syntax.Logic():
                return Logic(
                    BOOL, span, tuple(self.typed(each, BOOL) for each in tree.operands), tree.operator
                )
            case syntax.Unary(operator="not"):
                return Not(BOOL, span, self.typed(tree.operand, BOOL))
            case syntax.Unary():
                return operators.negate(self.value(tree.operand), scope, span)
            case syntax.Conditional():
                test = self.typed(tree.test, BOOL)
                then, otherwise = unify(list(self._pair(tree.then, tree.otherwise, expected)), scope)
                return Conditional(then.type, span, test, then, otherwise)
            case syntax.Where():
                return self.filtered(tree, expected)[0]
            case syntax.ListOf():
                items = [self.value(each, _inside(expected)) for each in tree.items]
                return _list(items, scope, span, expected)
            case syntax.Index():
                owner = self._part(tree.owner)
                return names.index(owner, self.value(tree.key, _inside(owner.type)), scope, span)
        assert isinstance(tree, syntax.Throw)
        count, sides = self.typed(tree.count, INT), self.typed(tree.sides, INT)
        sound(count, sides)
        if isinstance(count, Const) and isinstance(sides, Const):
            with operators.refused_at(span):
                return constant(throw(count.value, sides.value, tree.style), DICE, span)
        return call(throw, DICE, span, count, sides, constant(tree.style, NOTHING, span))

    def filtered(self, tree: syntax.Syntax, expected: Type | None = None) -> tuple[Term, list[Var]]:
        """A list, and the names that a function's later arguments have for its item."""
        if not isinstance(tree, syntax.Where):
            return self.value(tree, expected), [Var("it")]
        items, _ = self.filtered(tree.items, expected)
        type_ = UNKNOWN if items.type is UNKNOWN else item_type(items)
        var = Var("it")
        if tree.name:
            var, _ = self.scope.naming(tree.name.id, type_, self.span(tree.name))
        if tree.test is None:
            return items, [var]
        test = self.given(var, type_, items.span).typed(tree.test, BOOL)
        kept = Where(items.type, self.span(tree), items, test, var)
        return kept, [Var("it"), *([Var(var.name)] if tree.name else [])]

    def _bare(self, tree: syntax.Syntax) -> bool:
        """Whether this is made of words that only the other side of a comparison can explain."""
        if isinstance(tree, syntax.ListOf):
            return all(self._bare(item) or isinstance(item, syntax.Unary) for item in tree.items)
        if isinstance(tree, syntax.Name) and tree.id != "inherited":
            found = names.in_scope(tree.id, self.scope, self.span(tree))
            return not (found and isinstance(found.type, OneOf))
        return isinstance(tree, syntax.Literal)

    def _pair(self, a: syntax.Syntax, b: syntax.Syntax, expected: Type | None = None) -> tuple[Term, Term]:
        if expected:
            return self.value(a, expected), self.value(b, expected)
        named = isinstance(a, syntax.Name) and a.id in self.scope.names
        if self._bare(a) and not (named and self._bare(b)) and not isinstance(b, syntax.Literal):
            second = self.value(b)
            return self.value(a, second.type), second
        first = self.value(a)
        return first, self.value(b, first.type)

    def _binary(self, tree: syntax.Binary, expected: Type | None, span: Span) -> Term:
        scope, operator = self.scope, tree.operator
        if operator in ("is", "is not") and isinstance(tree.right, syntax.Name):
            test = self._made_from(self.value(tree.left), tree.right, span)
            return test if operator == "is" else Not(BOOL, span, test)
        operator = {"is": "==", "is not": "!="}.get(operator, operator)
        if operator in ("==", "!="):
            return operators.compare(operator, *self._pair(tree.left, tree.right), scope, span)
        if operator in ("in", "not in"):
            if isinstance(tree.right, syntax.ListOf):
                left = self.value(tree.left)
                right = self.value(tree.right, UNKNOWN if left.type is UNKNOWN else ListOf(left.type))
            else:
                right = self.value(tree.right)
                left = self.value(tree.left, _inside(right.type))
            return operators.compare(operator, left, right, scope, span)
        left = self.value(tree.left, expected if isinstance(expected, ListOf) else None)
        right = self.value(tree.right, left.type if isinstance(left.type, ListOf) else None)
        if operator in ("<", "<=", ">", ">="):
            return operators.compare(operator, left, right, scope, span)
        return operators.arithmetic(operator, left, right, scope, span)

    def _made_from(self, thing: Term, word: syntax.Name, span: Span) -> Term:
        sound(thing)
        if not isinstance(thing.type, Kind):
            raise mismatch(
                thing, "a thing", "`is` asks which catalog entry a thing is made from; compare with `==`"
            )
        alike = self.scope.context.catalogs[thing.type]
        if (name := self.scope.context.meant(word.id, span, alike)) in alike:
            return MadeFrom(BOOL, span, thing, alike[name])
        message = f"`is` takes a catalog id, and `{word.id}` is not one"
        if word.id in self.scope.ruleset.conditions:
            hint = f"for a condition, write `has({thing.span.text}, {word.id})`"
            raise fault(self.span(word), "unknown-entry", message, hint)
        for field in thing.type.fields.values():
            if isinstance(field.type, OneOf) and word.id in field.type.members:
                hint = f"write `{thing.span.text}.{field.name} == {word.id}`"
                raise fault(self.span(word), "unknown-entry", message, hint)
        if word.id in thing.type.fields:
            hint = f"`{word.id}` is a field: write `{thing.span.text}.{word.id}`"
            raise fault(self.span(word), "unknown-entry", message, hint)
        if word.id in self.scope.names or word.id in self.scope.context.cast:
            hint = "to ask whether two things are one, write `==`"
            raise fault(self.span(word), "unknown-entry", message, hint)
        message = f"no {thing.type} in the catalog is called `{word.id}`"
        raise self.scope.context.unknown(word.id, self.span(word), "entry", alike, message)
