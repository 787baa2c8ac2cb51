"""Builds the syntax tree as the parser goes: a method for each alias in `grammar.lark`."""

from rulewright.language.notation import Style
from rulewright.language.syntax import (
    Binary,
    Call,
    Conditional,
    Dot,
    Index,
    ListOf,
    Literal,
    Logic,
    Syntax,
    Throw,
    Unary,
    Where,
)
from rulewright.language.tokens import Misreading, Piece


def _grow(first: Piece, node: Syntax) -> Piece:
    first.value, first.end = node, node.end
    return first


class Builder:
    def where(self, parts: list[Piece]) -> Piece:
        items, test = parts[0], parts[-1]
        name = parts[2].value if len(parts) == 5 else None
        return _grow(items, Where(items.start, test.end, items.value, name, test.value))

    def named(self, parts: list[Piece]) -> Piece:
        items, _, name = parts
        return self.items([_grow(items, Where(items.start, name.end, items.value, name.value, None))])

    def choice(self, parts: list[Piece]) -> Piece:
        then, _, test, _, otherwise = parts
        return _grow(then, Conditional(then.start, otherwise.end, then.value, test.value, otherwise.value))

    def logic(self, parts: list[Piece]) -> Piece:
        left, word, right = parts
        run = left.value
        if isinstance(run, Logic) and run.operator == word.value and run.start == left.start:
            run.operands.append(right.value)
            run.end = left.end = right.end
            return left
        return _grow(left, Logic(left.start, right.end, word.value, [run, right.value]))

    def unary(self, parts: list[Piece]) -> Piece:
        sign, operand = parts
        if sign.value == "+":
            operand.start = sign.start
            return operand
        return _grow(sign, Unary(sign.start, operand.end, sign.value, operand.value))

    def binary(self, parts: list[Piece]) -> Piece:
        left, sign, right = parts
        return _grow(left, Binary(left.start, right.end, sign.value, left.value, right.value))

    def negated(self, parts: list[Piece]) -> Piece:
        left, first, second, right = parts
        first.value += f" {second.value}"
        return self.binary([left, first, right])

    def dot(self, parts: list[Piece]) -> Piece:
        owner, field = parts
        return _grow(owner, Dot(owner.start, field.end, owner.value, field.value))

    def index(self, parts: list[Piece]) -> Piece:
        owner, _, key, close = parts
        return _grow(owner, Index(owner.start, close.end, owner.value, key.value))

    def call(self, parts: list[Piece]) -> Piece:
        name, arguments = parts[0], parts[2].value if len(parts) > 3 else []
        return _grow(name, Call(name.start, parts[-1].end, name.value, arguments))

    def list_of(self, parts: list[Piece]) -> Piece:
        return _grow(
            parts[0], ListOf(parts[0].start, parts[-1].end, parts[1].value if len(parts) > 2 else [])
        )

    def group(self, parts: list[Piece]) -> Piece:
        opening, inner, close = parts
        inner.start, inner.end = opening.start, close.end
        return inner

    def items(self, parts: list[Piece]) -> Piece:
        first = parts[0]
        if len(parts) == 1:
            first.value = [first.value]
        else:
            first.value.append(parts[2].value)
        return first

    def joined(self, parts: list[Piece]) -> Piece:
        if len(parts) > 2:
            parts[0].value += parts[2].value
        return parts[0]

    def throw(self, parts: list[Piece]) -> Piece:
        first, last = parts[0], parts[-1]
        counted = first.type == "LPAR"
        dice, *rest = parts[3:] if counted else parts
        count, sides, style = dice.value
        if counted and count:
            message = "these dice are counted twice"
            raise Misreading(dice.start, dice.end, message, "to multiply, put `*` after the bracket")
        count = parts[1].value if counted else count or Literal(dice.start, dice.start, 1)
        if rest:
            sides, style = rest[1].value, last.value if len(rest) == 4 else Style()
        return _grow(first, Throw(first.start, last.end, count, sides, style))
