"""The edit that a "did you mean" asks for."""

import re

from rulewright.lsp.positions import word_around
from rulewright.source.diagnostics import Diagnostic, Span


def fix_for(found: Diagnostic) -> tuple[Span, str] | None:
    meant, (source, start, end) = found.meant, found.span
    if not meant or not source.path or not re.fullmatch(r"[\w./ -]+", source.text[start:end]):
        return None
    if found.code == "missing-file":
        start = max(start, source.text.rfind("/", start, end) + 1)
    elif found.code == "unknown-removal" and "." in meant:
        start, end = word_around(source.text, start, r"\w.")
    return Span(source, start, end), meant
