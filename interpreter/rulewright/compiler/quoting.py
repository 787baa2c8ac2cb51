"""Python's `ast` from patterns of our own. Nothing that a user wrote is ever parsed as Python.

In a pattern, `_0`, `_1`, ... stand for the arguments: a node, a name, or a list of those to splice in.
"""

import ast
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

Piece = ast.expr | str | Sequence[ast.expr | str]
Builder = Callable[[Sequence[Any], int], Any]
_LOAD, _STORE = ast.Load(), ast.Store()


def at(node: Any, line: int) -> Any:
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def name(word: ast.expr | str, line: int) -> ast.expr:
    return at(ast.Name(word, _LOAD), line) if isinstance(word, str) else word


def target(place: Any, line: int) -> Any:
    """The same place, to be assigned to."""
    if isinstance(place, str | ast.Name):
        return at(ast.Name(place if isinstance(place, str) else place.id, _STORE), line)
    if isinstance(place, ast.Attribute):
        return at(ast.Attribute(place.value, place.attr, _STORE), place.lineno)
    if isinstance(place, ast.Subscript):
        return at(ast.Subscript(place.value, place.slice, _STORE), line)
    return at(ast.Tuple([target(each, line) for each in place], _STORE), line)


@cache
def expression(pattern: str) -> Builder:
    return _builder(ast.parse(pattern, mode="eval").body)


@cache
def statements(pattern: str) -> Builder:
    return _builder(ast.parse(pattern).body)


def _hole(word: object) -> int | None:
    return int(word[1:]) if isinstance(word, str) and word[:1] == "_" and word[1:].isdigit() else None


def _builder(node: Any) -> Builder:
    if isinstance(node, list):
        return _list_builder([_builder(each) for each in node])
    if (hole := _hole(node)) is not None:
        return lambda args, line: args[hole]
    if not isinstance(node, ast.AST) or not node._fields:
        return lambda args, line: node
    if isinstance(node, ast.Name) and (index := _hole(node.id)) is not None:
        if isinstance(node.ctx, ast.Store):
            return lambda args, line: target(args[index], line)
        return lambda args, line: name(args[index], line)
    make, parts = type(node), [_builder(getattr(node, field, None)) for field in node._fields]

    def build(args: Sequence[Any], line: int) -> Any:
        made = make(*[part(args, line) for part in parts])
        made.lineno = made.end_lineno = line  # type: ignore[attr-defined]
        made.col_offset = made.end_col_offset = 0  # type: ignore[attr-defined]
        return made

    return build


def _list_builder(parts: list[Builder]) -> Builder:
    def build(args: Sequence[Any], line: int) -> list[Any]:
        made = []
        for part in parts:
            each = part(args, line)
            if type(each) is list:
                made += [name(item, line) for item in each]
            else:
                made.append(each)
        return made

    return build
