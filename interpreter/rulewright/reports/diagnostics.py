"""Diagnostics as plain data, for `--json`."""

from collections.abc import Iterable
from typing import Any

from rulewright.source.diagnostics import Diagnostic, Span


def diagnostic_data(found: Diagnostic) -> dict[str, Any]:
    return _place(found.span) | {key: getattr(found, key) for key in ("severity", "code", "message", "hint")}


def lint_data(diagnostics: Iterable[Diagnostic]) -> dict[str, Any]:
    return {
        "diagnostics": [
            diagnostic_data(found)
            | {"related": [_place(span) | {"note": note} for span, note in found.related]}
            for found in diagnostics
        ]
    }


def _place(span: Span) -> dict[str, Any]:
    return {"file": span.source.name, "line": span.line, "column": span.column}
