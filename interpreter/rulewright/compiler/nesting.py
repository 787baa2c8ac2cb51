"""Python refuses more than 20 loops within each other, so the deepest move into functions of their own."""

import ast
from collections.abc import Iterator

from rulewright.compiler.templates import placed, statements

MOST_LOOPS = 15
#: What an `except` counts as.
HANDLER = 2


def flatten(function: ast.FunctionDef) -> None:
    parameters = {arg.arg for arg in function.args.args}
    shared: set[str] = set()
    _lift(function.body, 0, shared)
    for name in sorted(shared - parameters):
        function.body[:0] = statements("_0 = None")([name])


def _lift(body: list[ast.stmt], depth: int, shared: set[str]) -> None:
    for place, step in reversed(list(enumerate(body))):
        if isinstance(step, ast.For) and depth >= MOST_LOOPS:
            body[place : place + 1] = _apart(step, shared)
        elif isinstance(step, ast.For | ast.If | ast.Try):
            _lift(step.body, depth + isinstance(step, ast.For), shared)
            _lift(step.orelse, depth, shared)
            for handler in step.handlers if isinstance(step, ast.Try) else ():
                _lift(handler.body, depth + HANDLER, shared)


def _apart(loop: ast.stmt, shared: set[str]) -> list[ast.stmt]:
    nodes = list(_own_nodes(loop))
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    shared |= assigned
    for node in nodes:
        if isinstance(node, ast.Return):
            node.value = placed(ast.Tuple([node.value] if node.value else [], ast.Load()))
    pattern = "def inner(): pass\nleft = inner()\nif left is not None: return left[0] if left else None"
    lifted: list[ast.stmt] = statements(pattern)([])
    function = lifted[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = [loop]
    _lift(function.body, 0, shared)
    if assigned:
        function.body.insert(0, placed(ast.Nonlocal(sorted(assigned))))
    return lifted


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef):
            yield from _own_nodes(child)
