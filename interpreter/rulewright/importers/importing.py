"""The one road from a user's file to a `catalog:` file. Nothing here prints or writes."""

import json
import re
from dataclasses import dataclass, field
from pathlib import PurePath

from rulewright.importers import catalog
from rulewright.importers.entries import Entry, Remark, title_of, unusable
from rulewright.rules.formats import NEWEST
from rulewright.rules.loading import load_ruleset
from rulewright.rules.model import Ruleset
from rulewright.source.diagnostics import Findings, Source, Span, fault
from rulewright.source.files import MOST_BYTES, Files, decode

_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
MOST_INPUT_BYTES = 20 * 1024 * 1024


@dataclass(frozen=True)
class Sheet:
    """How to read a spreadsheet: the kind of its rows, fields for its headings, and which sheet."""

    kind: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    name: str | None = None


@dataclass
class Imported:
    text: str
    #: By id, in the order of the input.
    entries: dict[str, Entry]
    #: Lines that belong to no entry. The file has them as comments.
    stray: list[Remark]
    #: Whether remarks count a spreadsheet's rows, rather than lines.
    by_row: bool


def declarations(ruleset: str) -> Ruleset:
    """Kinds and ids are all that a reader needs, so shipped rules and entries are left unchecked."""
    files = Files(Findings())
    files.skims = True
    return load_ruleset(ruleset, files=files).ruleset


def spell_names(rules: Ruleset) -> dict[str, str]:
    """What Multiattack calls each of the game's spells, by id."""
    return {
        name: title_of(recipe) or name.replace("_", " ")
        for name, recipe in rules.catalog.items()
        if recipe.kind.name == "spell" and not catalog.gives(recipe, "innate")
    }


def _stat_blocks(data: bytes, name: str, rules: Ruleset) -> tuple[list[Entry], list[Remark]]:
    from rulewright.importers.srd5 import blocks, database, monsters

    if "multiattack" not in rules.combatant.fields or "legendary_action" not in rules.catalog:
        hint = f"for `{rules.name}`, save a spreadsheet as .csv, .xlsx or .ods"
        raise unusable(name, "stat blocks can be read only for `srd5` and the rulesets that extend it", hint)
    text = decode(data)[0].removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if data.startswith((b"%PDF", b"PK\3\4", b"{\\rtf")) or "\0" in text or (data.strip() and not text):
        raise unusable(name, f"`{name}` is not plain text", "copy the stat blocks into a .txt or .md file")
    text = re.sub(r"(?m)^```\w*$", "", text)
    is_json = name.lower().endswith(".json") or "".join(text[:200].split()).startswith(('[{"', '{"'))
    try:
        found, stray = database.read(text) if is_json else blocks.read(text)
    except json.JSONDecodeError as error:
        at = Span(Source(name, text), error.pos, error.pos + 1)
        raise fault(at, "unreadable-file", "this is not valid JSON", error.msg.lower()) from None
    except (RecursionError, ValueError):
        raise unusable(
            name, f"`{name}` is nested too deeply, or has too long a number", "export it again"
        ) from None
    if not found:
        hint = "each needs a name, then lines such as `AC 15` and `HP 10`; a spreadsheet ends in .csv"
        raise unusable(
            name,
            f"there is no stat block in `{name}`",
            'expected a list of monsters, each with a "name"' if is_json else hint,
        )
    spells = spell_names(rules)
    return [monsters.entry_of(block, spells) for block in found], stray


def _is_sheet(name: str, sheet: Sheet | None) -> bool:
    return bool(sheet) or PurePath(name).suffix.lower() in _SHEETS


def read_entries(
    data: bytes, name: str, rules: Ruleset, sheet: Sheet | None = None
) -> tuple[list[Entry], list[Remark]]:
    """The entries, not yet checked against the rules; and the lines that belong to none."""
    if not _is_sheet(name, sheet):
        return _stat_blocks(data, name, rules)
    from rulewright.importers import spreadsheet

    sheet = sheet or Sheet()
    return spreadsheet.read(data, name, rules, sheet.kind, sheet.columns, sheet.name), []


def import_entries(
    data: bytes, name: str, ruleset: str, sheet: Sheet | None = None, ruleset_as: str = ""
) -> Imported:
    """Reads the content of a file called `name`. Raises `RulesError` if there is nothing in it to read.

    It is a spreadsheet if its name says so, or `sheet` is given. `ruleset_as` is how the new file should name
    the ruleset, where that is a path from somewhere else.
    """
    if len(data) > MOST_INPUT_BYTES:
        raise fault(
            Span(Source(name, "")), "limit", f"`{name}` is past the limit of 20 MB", "import it in parts"
        )
    rules = declarations(ruleset)
    found, stray = read_entries(data, name, rules, sheet)
    entries = catalog.with_ids(found, rules)
    comments = [f"Imported from {PurePath(name).name}. List this file under an encounter's `include`."]
    comments += [f"Not read, from line {each.line}: {each.message}" for each in stray]
    head = {"format": NEWEST, "ruleset": ruleset_as or ruleset}
    if len(catalog.text_of(entries, rules, head, comments).encode()) > MOST_BYTES:
        message = f"the entries of `{name}` are past the limit of 2 MB for one file"
        raise fault(Span(Source(name, "")), "limit", message, "import it in parts")
    catalog.set_aside_what_is_refused(entries, rules, ruleset)
    return Imported(catalog.text_of(entries, rules, head, comments), entries, stray, _is_sheet(name, sheet))
