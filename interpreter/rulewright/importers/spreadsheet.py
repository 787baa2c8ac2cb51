"""A spreadsheet as catalog entries of any ruleset: a row for each, and a column for each field."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from rulewright.importers import tables
from rulewright.importers.cells import CellReader, UnreadError, key
from rulewright.importers.entries import Entry, Remark, unusable
from rulewright.importers.srd5 import columns as monster_columns
from rulewright.importers.tables import Row, Table
from rulewright.rules.model import BUILT_IN_TACTICS, Kind, Ruleset
from rulewright.rules.types import TEXT, ListOf, OneOf, Type
from rulewright.source.diagnostics import RulesError, fault, listing, suggest
from rulewright.source.nodes import loose_scalar

#: How far down the headings may be, under titles and remarks.
_MOST_ROWS_ABOVE = 30
_NOTHING = {"", "-", "–", "—", "--", "n/a"}
_TOTALS = {"total", "totals", "grandtotal", "sum", "average"}


class _Layout(NamedTuple):
    table: Table
    headings: Row
    kind: Kind
    #: For each column, the field that it fills: None if there is none, and "" if it is to be left out.
    fields: list[str | None]

    @property
    def score(self) -> int:
        return len({*self.fields} - {None})


def read(
    data: bytes,
    name: str,
    rules: Ruleset,
    kind: str | None,
    columns: dict[str, str],
    sheet: str | None = None,
) -> list[Entry]:
    """`columns` gives the fields of headings that match none. Raises `RulesError` if nothing can be read.

    Without `kind`, it is the one whose fields the headings match best. Without `sheet`, all are read.
    """
    reader, notes = _Reader(rules, kind, columns), list[Remark]()
    if tables.is_workbook(data):
        found = [table for table in tables.sheets(data, name) if table.rows]
        if sheet is not None:
            found = [found[_pick("--sheet", sheet, "sheet", [table.name for table in found])]]
        layouts = [reader.layout([table]) for table in found if sheet or not table.hidden]
        layouts = [each for each in layouts if each.score > (len(layouts) > 1)] or layouts[:1]
        used = {each.table.name for each in layouts}
        notes += [
            Remark(1, f"the sheet `{table.name}` is left out: name it with --sheet to read it")
            for table in found
            if table.name not in used
        ]
    else:
        found, encoding = tables.readings(data, name)
        layouts = [reader.layout(found)] if found[0].rows else []
        if layouts and layouts[0].table.cut_short:
            message = f"row {layouts[0].table.rows[-1].number} of `{name}` opens a quote that is never closed"
            raise unusable(name, message, 'close it, or write a quote within a cell as ""')
        if not encoding.startswith("utf") and not data.isascii():
            notes.append(
                Remark(1, f"the file was read as {encoding}: if names look wrong, save it as CSV UTF-8")
            )
    headings = [cell for layout in layouts for cell in layout.headings.cells if cell]
    for heading in columns if layouts else ():
        _pick("--column", heading, "column", headings)
    if layouts and not layouts[0].score:
        known = listing(reader.types(layouts[0].kind))
        hint = f'head the columns with {known}; or map them, as in --column "{headings[0][:40]}=name"'
        raise unusable(name, f"no column of `{name}` is headed with the name of a field", hint)
    entries = [entry for layout in layouts for entry in reader.entries(layout, len(layouts) > 1)]
    if not entries:
        raise unusable(name, f"`{name}` has no rows to read", "write headings, and a row for each entry")
    entries[0].notes[:0] = notes
    return entries


def _pick(option: str, typed: str, what: str, names: list[str]) -> int:
    if key(typed) in (keys := list(map(key, names))):
        return keys.index(key(typed))
    raise _unknown(option, typed, what, names)


def _unknown(option: str, typed: str, what: str, names: list[str]) -> RulesError:
    at = loose_scalar(option, typed).span
    return fault(at, "unknown-name", f"there is no {what} `{typed}`", suggest(typed, names))


class _Reader:
    def __init__(self, rules: Ruleset, kind: str | None, columns: dict[str, str]) -> None:
        self.rules, self.chosen = rules, kind is not None
        self.kinds = [rules.combatant, *(each for each in rules.kinds.values() if each.declared)]
        if kind is not None:
            self.kinds = [self.kinds[_pick("--kind", kind, "kind", [each.name for each in self.kinds])]]
        self.columns = {key(heading): field for heading, field in columns.items()}
        self._types = {each: dict(self._keys(each)) for each in self.kinds}
        self._by_key = {each: {key(name): name for name in self.types(each)} for each in self.kinds}
        names = list(dict.fromkeys(name for each in self.kinds for name in self.types(each)))
        for field in filter(None, columns.values()):
            _pick("--column", field, "field", names)

    def _keys(self, kind: Kind) -> Iterator[tuple[str, Type]]:
        yield from {"name": TEXT, "text": TEXT, "from": kind}.items()
        yield "kind", OneOf(tuple(each.name for each in self.kinds))
        if kind is self.rules.combatant:
            yield "tactic", OneOf((*self.rules.tactics, *BUILT_IN_TACTICS), "tactic")
            yield "conditions", ListOf(OneOf(tuple(self.rules.conditions), "condition"))
        yield from ((each.name, each.type) for each in kind.stored)

    def types(self, kind: Kind) -> dict[str, Type]:
        """All that a column can give an entry of this kind."""
        return self._types[kind]

    def _fields(self, headings: Row, kind: Kind) -> list[str | None]:
        known = self._by_key[kind]
        mapped = [self.columns.get(key(cell)) for cell in headings.cells]
        taken = {known.get(key(field)) for field in mapped if field}
        named = taken | {known.get(key(cell)) for cell in headings.cells}
        monsters = monster_columns.applies(self.rules, kind)

        def matched(heading: str) -> str | None:
            bare = re.sub(r"[(\[].*", "", heading)
            # `HP` is the maximum, unless another column gives that: alone, it would be cut to the default.
            if monsters and (meant := monster_columns.field_of(bare)) and meant not in named:
                return meant
            found = known.get(key(heading)) or known.get(key(bare))
            return None if found in taken else found

        return [
            matched(cell) if field is None else field and known.get(key(field))
            for cell, field in zip(headings.cells, mapped, strict=True)
        ]

    def layout(self, candidates: list[Table]) -> _Layout:
        """The first of the rows, and of the kinds, that match best."""
        layouts = (
            _Layout(table, row, kind, self._fields(row, kind))
            for table in candidates
            for row in table.rows[:_MOST_ROWS_ABOVE]
            for kind in self.kinds
        )
        return max(layouts, key=lambda each: each.score)

    def entries(self, layout: _Layout, name_the_sheet: bool) -> list[Entry]:
        table, headings, kind, fields = layout
        notes = [
            Remark(row.number, f"above the headings, and left out: {_joined(row)}")
            for row in table.rows
            if row < headings
        ]
        if not self.chosen and kind is not self.rules.combatant and "kind" not in fields:
            notes.append(Remark(headings.number, f"the rows are read as kind `{kind}`: --kind names another"))
        rows = [row for row in table.rows if row > headings and _joined(row) != _joined(headings)]
        if "name" in fields:
            named = fields.index("name")
        else:
            spare = (at for at, field in enumerate(fields) if field is None)
            named = next(
                (at for at in spare if any(re.search(r"[^\W\d]", _cell(row, at)) for row in rows)), -1
            )
            if named >= 0:
                notes.append(Remark(headings.number, f"the names are taken from {_heading(headings, named)}"))
        entries = []
        for row in rows:
            first = next(filter(None, row.cells))
            if key(first) in _TOTALS or first.startswith("# "):
                notes.append(
                    Remark(row.number, f"taken for a total or a remark, and left out: {_joined(row)}")
                )
            else:
                entries.append(self._entry(layout, row, named))
        for entry in entries[:1]:
            entry.notes[:0] = notes
        for remarks in (each for entry in entries if name_the_sheet for each in (entry.notes, entry.unread)):
            remarks[:] = [Remark(each.line, f"{table.name}: {each.message}") for each in remarks]
        return entries

    def _kind(self, layout: _Layout, row: Row) -> Kind:
        """A row may state its own."""
        cells = dict(zip(layout.fields, row.cells, strict=False))
        stated = (
            []
            if "kind" in layout.kind.fields
            else [each for each in self.kinds if key(each.name) == key(cells.get("kind", ""))]
        )
        return stated[0] if stated else layout.kind

    def _entry(self, layout: _Layout, row: Row, named: int) -> Entry:
        kind, name = self._kind(layout, row), " ".join(_cell(row, named).split())
        fields = layout.fields if kind is layout.kind else self._fields(layout.headings, kind)
        entry = Entry(name or f"Row {row.number}", row.number, {"kind": kind.name})
        if not name:
            entry.notes.append(Remark(row.number, f"it has no name, so it is called {entry.name}"))
        elif sum(map(bool, row.cells)) == 1 < layout.score:
            entry.notes.append(
                Remark(row.number, f"{name} has only a name: delete it, if it is a title or a remark")
            )
        values: dict[str, Any] = {}
        monster, attacks = monster_columns.applies(self.rules, kind), []
        for at, (field, cell) in enumerate(zip_longest(fields, row.cells)):
            if at == named or field == "" or (cell or "").lower() in _NOTHING:
                continue
            heading, reader = _heading(layout.headings, at), CellReader(self.rules)
            if monster and field is None and monster_columns.attack_part(heading):
                attacks.append((heading, cell))
                continue
            try:
                if field is None:
                    derived = next(
                        (each for each in kind.fields.values() if key(each.name) == key(heading)), None
                    )
                    raise UnreadError(
                        "the rules work it out" if derived and derived not in kind.stored else ""
                    )
                value = reader.read(cell, self.types(kind)[field])
                if reader.unread and not value:
                    pass  # The field keeps its default.
                elif isinstance(self.types(kind)[field], ListOf) and isinstance(value, list):
                    values[field] = [*values.get(field, []), *value]
                elif field == "name" or values.setdefault(field, value) != value:
                    raise UnreadError(f"an earlier column gives `{field}`")
            except UnreadError as error:
                reader.unread, reader.notes = [f"{cell} ({error})" if str(error) else cell], []
            entry.unread += [Remark(row.number, f"{heading}: {each}") for each in reader.unread]
            entry.notes += [Remark(row.number, f"{heading}: `{cell}` is {each}") for each in reader.notes]
        if weapons := monster_columns.weapons(attacks, self.rules, entry):
            values["weapons"] = [*values.get("weapons", []), *weapons]
        # Beside `from`, `kind` can only be a field of that name.
        if "kind" in values and "kind" in kind.fields and "from" not in values:
            entry.unread.append(
                Remark(row.number, f"kind: {values.pop('kind')} (it needs a `from` beside it)")
            )
        entry.fields = values if "from" in values and "kind" in kind.fields else entry.fields | values
        if "from" in values and "kind" not in kind.fields:
            del entry.fields["kind"]
        return entry


def _cell(row: Row, at: int) -> str:
    return row.cells[at] if 0 <= at < len(row.cells) else ""


def _heading(headings: Row, at: int) -> str:
    return " ".join(_cell(headings, at).split()) or f"column {at + 1}"


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row.cells))
