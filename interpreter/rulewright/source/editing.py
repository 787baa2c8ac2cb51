"""Changes to a YAML text that leave the rest of it as it was typed: comments, order, spacing and line ends.

Each change is spliced in, and the result is read back. Where that shows more to have changed, as it does when
an alias shares the value, the file is laid out afresh with its comments, and its aliases written out.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from textwrap import indent
from typing import Any

from rulewright.source.diagnostics import Findings, RulesError, Source, Span, fault
from rulewright.source.draft import Edit, edited, line_end
from rulewright.source.nodes import Items, Mapping, Node, Scalar, as_list
from rulewright.source.reader import read_text
from rulewright.source.writing import Place, comments_of, document, inline, parts_of, word

#: A new map this deep, as a member of a side is, goes on one line.
_INLINE_DEPTH = 4
_GONE = object()


def read_tree(text: str, name: str = "the file") -> Mapping:
    """Raises `RulesError` unless the text is sound YAML with keys."""
    source = Source(name, re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    tree = read_text(source, findings := Findings())
    findings.raise_errors()
    if not isinstance(tree, Mapping):
        raise fault(Span(source), "wrong-shape", "this holds no `key: value` lines", "begin with `format: 2`")
    return tree


def node_at(tree: Node, place: Place) -> Node | None:
    node: Node | None = tree
    for key in place:
        node = dict(parts_of(node) or ()).get(key)
    return node


def put(text: str, place: Place, value: Any) -> str:
    """Gives a key this value, which is nodes or plain data. New keys go last, with any maps on the way."""
    tree, depth = read_tree(text), len(place) - 1
    while not isinstance(parent := node_at(tree, place[:depth]), Mapping) or not (parent.values or not depth):
        value, depth = {place[depth]: value}, depth - 1
    place, key = place[: depth + 1], str(place[depth])
    if key in parent.values:
        splice = _replacement(parent, key, value, len(place))
    else:
        splice = _addition(parent, _entry(key, value, len(place), _is_flow(parent)))
    return _checked(text, tree, [splice], place, lambda parts: {**parts, key: value})


def append(text: str, place: Place, value: Any) -> str:
    """Adds to the end of a list. A lone item becomes a list of two."""
    tree = read_tree(text)
    old = node_at(tree, place)
    if not isinstance(old, Items) or not old.items:
        return put(text, place, [*as_list(old), value])
    splice = _addition(old, inline(value) if _is_flow(old) else f"- {_on_a_line(value)}")
    return _checked(text, tree, [splice], (*place, 0), lambda parts: {**parts, len(parts): value})


def drop(text: str, place: Place) -> str:
    """Takes out a key or an item, if it is there. The comments on its own lines go with it."""
    tree = read_tree(text)
    parent, key = node_at(tree, place[:-1]), place[-1]
    if not isinstance(parent, Mapping | Items) or node_at(tree, place) is None:
        return text
    splices = [_removal(parent, key)]
    if len(parts_of(parent) or ()) == 1 and not _is_flow(parent) and len(place) > 1:
        holder = node_at(tree, place[:-2])
        if isinstance(holder, Mapping):
            colon = _after_colon(holder, str(place[-2]))
            splices.insert(0, Edit(colon, colon, " {}" if isinstance(parent, Mapping) else " []"))
    return _checked(text, tree, splices, place, lambda parts: parts | {key: _GONE})


def expand(text: str, place: Place, entries: dict[str, Any]) -> str:
    """Puts these keys where one was."""
    tree, key = read_tree(text), str(place[-1])
    parent = node_at(tree, place[:-1])
    assert isinstance(parent, Mapping)
    start, end = _extent(parent, key)
    written = [_entry(*each, len(place), _is_flow(parent)) for each in entries.items()]
    margin = " " * (parent.keys[key].span.column - 1)
    joined = ", ".join(written) if _is_flow(parent) else indent("\n".join(written), margin).lstrip(" ")

    def change(parts: dict[Any, Any]) -> dict[Any, Any]:
        groups = (entries if old == key else {old: value} for old, value in parts.items())
        return {name: value for group in groups for name, value in group.items()}

    return _checked(text, tree, [Edit(start, end, joined)], place, change)


def _is_flow(node: Node) -> bool:
    return node.span.source.text.startswith(("[", "{"), node.span.start)


def _on_a_line(value: Any) -> str:
    return word(value, parts_of(value) is not None)


def _entry(key: str, value: Any, depth: int, flow: bool) -> str:
    head = f"{inline(key)}:"
    if flow:
        return f"{head} {inline(value)}"
    if isinstance(value, dict) and value and depth < _INLINE_DEPTH:
        return f"{head}\n" + indent(
            "\n".join(_entry(*each, depth + 1, False) for each in value.items()), "  "
        )
    if isinstance(value, Scalar) and value.style == "|":
        return document({key: value}, {}).removesuffix("...\n").rstrip("\n")
    return f"{head} {_on_a_line(value)}"


def _after_colon(parent: Mapping, key: str) -> int:
    source, _, end = parent.keys[key].span
    colon = re.compile(r"\s*:").match(source.text, end)
    return colon.end() if colon else end


def _extent(parent: Mapping | Items, key: str | int) -> tuple[int, int]:
    """From a key or a dash to the last character of its value."""
    text = parent.span.source.text
    if isinstance(parent, Mapping):
        start, value = parent.keys[str(key)].span.start, parent.values[str(key)]
        end = max(value.span.end, _after_colon(parent, str(key)))
    else:
        _, start, end = parent.items[int(key)].span
        start = start if _is_flow(parent) else max(text.rfind("-", 0, start), 0)
    return start, len(text[:end].rstrip())


def _replacement(parent: Mapping, key: str, value: Any, depth: int) -> Edit:
    text, flow, old = parent.span.source.text, _is_flow(parent), parent.values[key]
    start, end = _extent(parent, key)
    head, *rest = _entry(key, value, depth, flow).split("\n")
    if not rest and old.span.start < end and old.span.line == parent.keys[key].span.line:
        return Edit(old.span.start, end, inline(value) if flow else head.removeprefix(f"{inline(key)}: "))
    if flow:
        return Edit(start, end, head)
    # The remark beside the key stays beside it.
    remark = re.compile(r"[ \t]+#.*").match(text, min(end, _after_colon(parent, key) + _opening(old)))
    remark = remark or re.compile(r"[ \t]+#.*").match(text, end)
    margin = " " * (parent.keys[key].span.column - 1)
    lines = [head + (remark[0] if remark else ""), *(indent(line, margin) for line in rest)]
    return Edit(start, line_end(text, end), "\n".join(lines))


def _opening(node: Node) -> int:
    """How much of a value that takes several lines stands on its key's line."""
    if isinstance(node, Scalar) and node.style in ("|", ">"):
        return 1 + len(node.span.text.split()[0])
    return 0


def _addition(parent: Mapping | Items, entry: str) -> Edit:
    text = parent.span.source.text
    extents = [_extent(parent, key) for key, _ in parts_of(parent) or ()]
    if not extents:
        return Edit(parent.span.start + 1, parent.span.start + 1, entry)
    start, end = extents[-1]
    if _is_flow(parent):
        return Edit(end, end, f", {entry}")
    margin = " " * (start - text.rfind("\n", 0, start) - 1)
    apart = not margin and isinstance(parent, Mapping) and "\n" in text[start:end] + entry
    return Edit(end := line_end(text, end), end, "\n" * (1 + apart) + indent(entry, margin))


def _removal(parent: Mapping | Items, key: str | int) -> Edit:
    text = parent.span.source.text
    start, end = _extent(parent, key)
    line = text.rfind("\n", 0, start) + 1
    if not _is_flow(parent):
        return Edit(line, line_end(text, end) + 1, "")
    if comma := re.compile(r"\s*,[ \t]*").match(text, end):
        end = comma.end()
    elif (before := text[:start].rstrip(" ")).endswith(","):
        start = len(before) - 1
    if not text[line:start].strip() and re.fullmatch(r"\s*(#.*)?", text[end : line_end(text, end)]):
        return Edit(line, line_end(text, end) + 1, "")
    return Edit(start, end, " " * text.startswith("#", end))


def _changed(node: Any, place: Place, change: Callable[[dict[Any, Any]], dict[Any, Any]]) -> Any:
    """A copy in which the map or list that holds `place` has been changed."""
    parts = dict(parts_of(node) or ())
    parts = parts | {place[0]: _changed(parts[place[0]], place[1:], change)} if place[1:] else change(parts)
    kept = {key: value for key, value in parts.items() if value is not _GONE}
    return list(kept.values()) if isinstance(node, Items) else kept


def _meaning(value: Any) -> object:
    if (parts := parts_of(value)) is not None:
        return isinstance(value, Mapping | dict), [(str(key), _meaning(part)) for key, part in parts]
    if isinstance(value, Scalar):
        return None if value.blank else value.text.rstrip("\n")
    return str(value).lower() if isinstance(value, bool) else str(value).rstrip("\n")


def _checked(
    text: str,
    tree: Mapping,
    splices: list[Edit],
    place: Place,
    change: Callable[[dict[Any, Any]], dict[Any, Any]],
) -> str:
    wanted, result = _changed(tree, place, change), None
    with suppress(RulesError):
        spliced = edited(tree.span.source.text, splices)
        result = spliced if _meaning(read_tree(spliced)) == _meaning(wanted) else None
    result = result or document(wanted, comments_of(tree))
    return "\ufeff" * text.startswith("\ufeff") + result.replace("\n", "\r\n" if "\r\n" in text else "\n")
