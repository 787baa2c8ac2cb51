"""YAML on one line, from nodes and plain data, with quotes only where the reader needs them."""

import os
import re
from pathlib import Path
from typing import Any

from rulewright.source.nodes import Items, Mapping, Scalar

_NOT_PLAIN = re.compile(r"""^[\s!"#%&'*,:>?@\[\]`{|}]|^-(\s|--|$)|^<<$|:\s|\s#|[\s:]$""")
_NOT_PLAIN_INLINE = re.compile(r"[,:?\[\]{}]")


def parts_of(value: Any) -> list[tuple[Any, Any]] | None:
    if isinstance(value, Mapping | dict):
        return list((value.values if isinstance(value, Mapping) else value).items())
    if isinstance(value, Items | list):
        return list(enumerate(value.items if isinstance(value, Items) else value))
    return None


def _escape(char: str) -> str:
    if char in '"\\\n':
        return "\\" + char.replace("\n", "n")
    if "\ud800" <= char <= "\udfff":
        return "?"
    return char if char.isprintable() else f"\\U{ord(char):08x}"


def word(value: Any, bracketed: bool) -> str:
    if isinstance(value, Scalar) and value.blank:
        return value.text
    text, style = (value.text, value.style) if isinstance(value, Scalar) else (str(value), "")
    if isinstance(value, bool):
        return text.lower()
    if text.isprintable():
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        awkward = bracketed and (_NOT_PLAIN_INLINE.search(text) or text.count("(") != text.count(")"))
        if style != '"' and text not in ("", "~", "null") and not awkward and not _NOT_PLAIN.search(text):
            return text
    return f'"{"".join(map(_escape, text))}"'


def path_from(folder: Path, path: Path) -> Path:
    try:
        return Path(os.path.relpath(path, folder))
    except ValueError:  # On another drive.
        return path


def inline(value: Any) -> str:
    if (parts := parts_of(value)) is None:
        return word(value, True)
    if isinstance(value, Mapping | dict):
        return f"{{{', '.join(f'{word(key, True)}: {inline(part)}' for key, part in parts)}}}"
    return f"[{', '.join(inline(part) or '~' for _, part in parts)}]"
