"""What an import would bring in, to be looked over before it is kept."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePath

from rulewright.importers import tables
from rulewright.importers.cells import key
from rulewright.importers.importing import Imported, Sheet, import_entries
from rulewright.importers.srd5 import columns as monster_columns
from rulewright.rules.loading import load_ruleset
from rulewright.source.diagnostics import RulesError
from rulewright.web.encounters.inputs import heading

SHEETS = (".csv", ".tsv", ".xlsx", ".ods")
ACCEPTED = (*SHEETS, ".txt", ".md", ".json")
_OWN_KEYS = ("name", "text", "from", "kind", "tactic", "conditions")


@dataclass
class Preview:
    imported: Imported | None = None
    error: RulesError | None = None
    #: The headings that match no field, and the fields that they might be given to.
    unmatched: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    #: The ids of the entries that can fight.
    figures: list[str] = field(default_factory=list)


def pasted_name(text: str) -> str:
    """Cells that are copied from a spreadsheet come with tabs between them."""
    first, *rest = text.strip().splitlines() or [""]
    if "\t" in first and rest:
        return "pasted.tsv"
    return "pasted.csv" if "," in first and rest and "," in rest[0] and first[0] not in "[{" else "pasted.txt"


def preview(data: bytes, name: str, ruleset: str, columns: dict[str, str]) -> Preview:
    made, rules = Preview(), load_ruleset(ruleset).ruleset
    try:
        made.imported = import_entries(data, name, ruleset, Sheet(columns=columns) if columns else None)
    except RulesError as error:
        made.error = error
    kinds = {}
    for each, entry in made.imported.entries.items() if made.imported else ():
        base = rules.catalog.get(str(entry.fields.get("from")))
        kinds[each] = base.kind if base else rules.kinds.get(str(entry.fields.get("kind")), rules.combatant)
    made.figures = [each for each, kind in kinds.items() if kind is rules.combatant]
    if PurePath(name).suffix.lower() in SHEETS:
        kind = next(iter(kinds.values()), rules.combatant)
        made.fields = {each: heading(each) for each in (*_OWN_KEYS, *(each.name for each in kind.stored))}
        with suppress(RulesError):
            made.unmatched = [
                each for each in _headings(data, name) if key(each) not in map(key, made.fields)
            ]
        if monster_columns.applies(rules, kind):
            made.unmatched = [each for each in made.unmatched if not monster_columns.reads(each)]
    return made


def _headings(data: bytes, name: str) -> list[str]:
    """Those of the first of the fullest rows."""
    found = tables.sheets(data, name) if tables.is_workbook(data) else tables.readings(data, name)[0]
    rows = [[*filter(None, row.cells)] for table in found if not table.hidden for row in table.rows[:30]]
    fullest: list[str] = max(rows, key=len, default=[])
    return list(dict.fromkeys(fullest))[:40]
