"""What the editor asks as one types, answered by the editor server's own code."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from rulewright.lsp.completion import complete
from rulewright.lsp.hover import symbol_at
from rulewright.lsp.workspace import Workspace
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic
from rulewright.web import folder


@lru_cache(1)
def _remembered(path: Path, text: str) -> Workspace:
    return Workspace({path: text})


def workspace_of(path: Path, text: str) -> Workspace:
    if _remembered(path, text).changed_on_disk:
        _remembered.cache_clear()
    return _remembered(path, text)


def check(path: Path, text: str) -> list[Diagnostic]:
    """Errors first. What is shipped has none."""
    if shipped.is_shipped(path):
        return []
    workspace = Workspace({path: text})
    # The editor server passes over what does not look like ours. Here an empty file must be told so.
    found = next(workspace.findings(), None)
    found = list(workspace.document(path).findings) if found is None else found
    return sorted(found, key=lambda each: ("error", "warning", "note").index(each.severity))


def completions(path: Path, text: str, offset: int) -> list[dict[str, Any]]:
    return [
        {
            "start": start,
            "end": end,
            "label": name,
            "insert": name + symbol.suffix,
            "detail": symbol.title.removeprefix(name) if symbol.title.startswith(name) else "",
            "info": symbol.text,
        }
        for start, end, words in complete(workspace_of(path, text).document(path), offset)
        for name, symbol in words.items()
    ]


def help_at(path: Path, text: str, offset: int) -> dict[str, Any] | None:
    if not (found := symbol_at(workspace_of(path, text).document(path), offset)):
        return None
    span, symbol = found
    told: dict[str, Any] = {"start": span.start, "end": span.end, "title": symbol.title, "text": symbol.text}
    if (declared := symbol.declared) and (home := declared.source.path):
        told |= {"file": "" if home == path else folder.name_of(home), "line": declared.line}
    return told
