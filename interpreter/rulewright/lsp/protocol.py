"""Converts spans and diagnostics to the protocol's types, and its positions to offsets."""

from pathlib import Path
from urllib.parse import quote

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import Workspace

from rulewright.lsp.fixes import fix_for
from rulewright.reports.terminal import safe
from rulewright.source.diagnostics import Diagnostic, Source, Span
from rulewright.source.files import real_path


def path_of(uri: str) -> Path:
    """A buffer that is no file is taken to lie in the working folder."""
    return real_path(Path(to_fs_path(uri) or f"{quote(uri, safe='')}.yaml"))


class Converter:
    def __init__(self, workspace: Workspace) -> None:
        self._units = workspace.position_codec.client_num_units
        self.documents = {path_of(each.uri): each for each in workspace.text_documents.values()}

    def uri(self, path: Path) -> str:
        """An open file keeps the editor's spelling, which may go through a link."""
        return self.documents[path].uri if path in self.documents else path.as_uri()

    def offset(self, source: Source, position: types.Position) -> int:
        if position.line >= len(source.line_starts):
            return len(source.text)
        offset = source.line_starts[position.line]
        left = position.character - self._mark(source, position.line)
        while left > 0 and offset < len(source.text) and source.text[offset] != "\n":
            left -= self._units(source.text[offset])
            offset += 1
        return offset

    def range(self, span: Span) -> types.Range:
        def position(at: Span) -> types.Position:
            before = self._units(at.whole_line[: at.column - 1])
            return types.Position(at.line - 1, before + self._mark(span.source, at.line - 1))

        return types.Range(position(span), position(Span(span.source, max(span.start, span.end))))

    def _mark(self, source: Source, line: int) -> int:
        """The width of a byte order mark, where the editor counts one."""
        document = self.documents.get(source.path) if source.path and not line else None
        return self._units("\ufeff") if document and document.source.startswith("\ufeff") else 0

    def location(self, span: Span | None) -> types.Location | None:
        if span is None or span.source.path is None:
            return None
        return types.Location(self.uri(real_path(span.source.path)), self.range(span))

    def diagnostic(self, found: Diagnostic) -> types.Diagnostic:
        related = [(self.location(span), note) for span, note in found.related]
        return types.Diagnostic(
            self.range(found.span),
            safe(f"{found.message}\n{found.hint}".strip()),
            types.DiagnosticSeverity["Information" if found.severity == "note" else found.severity.title()],
            found.code,
            source="rulewright",
            related_information=[
                types.DiagnosticRelatedInformation(place, safe(note)) for place, note in related if place
            ],
        )

    def fix(self, found: Diagnostic) -> types.CodeAction | None:
        if not (fix := fix_for(found)) or not (path := found.span.source.path):
            return None
        span, meant = fix
        edit = types.TextEdit(self.range(span), meant)
        return types.CodeAction(
            safe(f"Change to `{meant}`"),
            types.CodeActionKind.QuickFix,
            [self.diagnostic(found)],
            is_preferred=True,
            edit=types.WorkspaceEdit({self.uri(path): [edit]}),
        )
