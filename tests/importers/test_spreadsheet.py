"""Spreadsheets, as people keep them and as Excel saves them."""

import csv
import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from rulewright.importers.importing import import_entries
from rulewright.importers.spreadsheet import read
from rulewright.rules.loading import load_ruleset
from rulewright.source.diagnostics import RulesError

GAME = """
format: 2
name: hunt
types:
  element: [fire, cold, black_bile]
kinds:
  weapon: {damage: dice, reach: int}
  combatant:
    max_hp: int
    threat: number
    flies: bool
    bite: dice
    at: point
    resists: list of element
    saves: map of element to int
    gear: list of weapon
    tough: {value: self.max_hp > 9}
catalog:
  long_spear: {kind: weapon, name: Pike}
  beast: {kind: combatant}
phases: {round: {}}
"""
ROWS = [["Name", "Max HP", "THREAT", "Flies"], ["Bête, grise", 7, 0.25, True], ["Ogre", 1200, 2, False]]
BEASTS = {
    "Bête, grise": {"kind": "combatant", "max_hp": 7, "threat": 0.25, "flies": True},
    "Ogre": {"kind": "combatant", "max_hp": 1200, "threat": 2, "flies": False},
}
CLEAN = 'Name,Max HP,THREAT,Flies\n"Bête, grise",7,0.25,TRUE\nOgre,1200,2,FALSE\n'


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    (path := tmp_path_factory.mktemp("hunt") / "hunt.yaml").write_text(GAME, encoding="utf-8")
    rules = load_ruleset(str(path)).ruleset

    def of(data, kind=None, columns=None, sheet=None):
        return read(data.encode() if isinstance(data, str) else data, "in", rules, kind, columns or {}, sheet)

    return of


def xlsx(**sheets):
    book, out = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml", f'<office:body><table:table table:name="a">{body}</table:table></office:body>'
        )
    return out.getvalue()


def said(remarks):
    return [(each.line, each.message) for each in remarks]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        "Name\tMax HP\tTHREAT\tFlies\nBête, grise\t7\t1/4\tx\nOgre\t1,200\t2\tno\n".encode("utf-16"),
        "sep=;\nName;max_hp;Threat;Flies\nBête, grise;7;0,25;WAHR\nOgre;1.200;2,0;FALSCH\n",
        "My beasts, 3rd draft;;;\n;;;\n;Name;MaxHP;Threat (CR);Flies;\n"
        ";Bête, grise;7;¼;yes\n;;\n;Ogre;1 200;+2;n\n",
        CLEAN + "Name,Max HP,THREAT,Flies\nTotal,1207,,\n",
        xlsx(beasts=[["Beasts"], [], *ROWS]),
        xlsx(about=[["Read me"]], small=ROWS[:2], large=ROWS[::2]),
        ods(ROWS),
    ],
    ids=range(10),
)
def test_a_sheet_reads_the_same_however_it_was_saved(entries, data):
    found = entries(data)
    assert {each.name: each.fields for each in found} == BEASTS
    assert [each.unread for each in found] == [[], []]


def cell(entries, heading, text):
    csv.writer(out := io.StringIO()).writerows([["name", heading], ["Ogre", text]])
    return entries(out.getvalue(), "combatant")[0]


@pytest.mark.parametrize(
    ("field", "text", "value", "noted"),
    [
        ("max_hp", "−3", -3, False),
        ("max_hp", "2d8+2", "2d8+2", False),
        ("max_hp", "11 (2d8+2)", 11, True),
        ("max_hp", "30 ft.", 30, True),
        ("threat", "1 1/2", 1.5, False),
        ("threat", "1½", 1.5, False),
        ("threat", "0.125", 0.125, False),
        ("bite", "7 (2d6)", "2d6", True),
        ("at", "3, 4", [3, 4], False),
        ("resists", "Fire; Black Bile", ["fire", "black_bile"], False),
        ("saves", "Fire +6, cold: -1", {"fire": 6, "cold": -1}, False),
        ("gear", "pike, Long Spear", ["long_spear", "long_spear"], False),
        ("gear", "[{damage: 1d4}]", [{"damage": "1d4"}], False),
        ("from", "Beast", "beast", False),
    ],
)
def test_a_cell_is_read_by_its_fields_type(entries, field, text, value, noted):
    entry = cell(entries, field, text)
    assert (entry.fields[field], entry.unread, bool(entry.notes)) == (value, [], noted)


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("max_hp", "lots", "not a whole number"),
        ("max_hp", "2.5", "not a whole number"),
        ("max_hp", "#REF!", "not a whole number"),
        ("bite", "1-6", "not dice"),
        ("threat", "04-Jan", "a date"),
        ("threat", "1,250", "1250 or 1.25"),
        ("flies", "maybe", "not true or false"),
        ("tough", "yes", "the rules work it out"),
        ("Lair", "a cave", ""),
    ],
)
def test_what_has_no_single_meaning_is_kept_as_text_with_its_row(entries, field, text, reason):
    entry = cell(entries, field, text)
    ((line, message),) = said(entry.unread)
    assert (entry.fields, line) == ({"kind": "combatant"}, 2)
    assert message.startswith(f"{field}: {text}") and reason in message


def test_a_list_keeps_the_items_that_can_be_read(entries):
    entry = cell(entries, "resists", "fire, insults")
    assert entry.fields["resists"] == ["fire"]
    assert entry.unread[0].message.startswith("resists: insults")


def test_a_workbooks_numbers_are_exact_and_its_dates_are_no_numbers(entries):
    exact, dated = entries(xlsx(a=[["name", "threat"], ["A", 1.125], ["B", date(2024, 1, 4)]]))
    assert (exact.fields["threat"], "a date" in dated.unread[0].message) == (1.125, True)


@pytest.mark.parametrize("typed", ["#DIV/0!", "=1+2"])
def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(entries, typed):
    (entry,) = entries(xlsx(a=[["name", "max hp"], ["A", typed]]))
    assert said(entry.unread) == [(2, f"max hp: {typed} (not a whole number)")]


def test_column_maps_a_heading_over_one_that_matches_and_leaves_another_out(entries):
    columns = {"hit points": "Max HP", "Monster": "name", "page": ""}
    (entry,) = entries("Page,Monster,Hit Points,Max HP\n12,Ogre,59,80", columns=columns)
    assert (entry.name, entry.fields["max_hp"], said(entry.unread)) == ("Ogre", 59, [(2, "Max HP: 80")])


def test_the_kind_is_that_of_the_headings_or_of_the_row(entries):
    (axe,) = entries("Weapon,Damage,Reach\nAxe,1d8,5")
    assert (axe.name, axe.fields) == ("Axe", {"kind": "weapon", "damage": "1d8", "reach": 5})
    assert len(axe.notes) == 2
    assert [each.fields for each in entries("name,kind,reach,max hp\nAxe,Weapon,5,\nOgre,combatant,,9")] == [
        {"kind": "weapon", "reach": 5},
        {"kind": "combatant", "max_hp": 9},
    ]


def test_no_row_or_cell_is_dropped(entries):
    nameless, long = entries("name,max hp\n,4\nOgre,5,spare")
    assert (nameless.name, said(long.unread)) == ("Row 2", [(3, "column 3: spare")])


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        ("", {}, "has no rows"),
        ("name,max hp\n", {}, "has no rows"),
        ("a,b\n1,2", {}, "no column of"),
        ('name,max hp\n"Ogre,5\nImp,2', {}, "row 2 of `in` opens a quote"),
        (b"PK\x03\x04 cut short", {}, "cannot be read as a spreadsheet"),
        (CLEAN, {"kind": "wepon"}, "did you mean `weapon`"),
        (CLEAN, {"columns": {"Flys": "flies"}}, "did you mean `Flies`"),
        (CLEAN, {"columns": {"Flies": "flys"}}, "did you mean `flies`"),
        (xlsx(beasts=ROWS), {"sheet": "beast"}, "did you mean `beasts`"),
    ],
    ids=range(9),
)
def test_what_cannot_be_used_is_refused_with_the_reason(entries, data, options, words):
    with pytest.raises(RulesError) as caught:
        entries(data, **options)
    assert words in f"{caught.value} {caught.value.diagnostics[0].hint}"


def test_a_game_masters_list_of_monsters_keeps_its_hit_points_and_attacks():
    sheet = b"""Name,Type,Armor Class,HP,Attack,To Hit,Damage,Damage Type,Attack 2,To Hit 2,Damage 2,Range 2
Tomb Hound,Undead,13,26 (4d8+8),Bite,+4,2d6+2,Piercing,Spit,+3,3 (1d6) acid,30 ft.
Bone Archer,Undead,14,19,Longbow (150/600),+5,1d8+3,piercing,Kick,,1d4,
"""
    hound, archer = import_entries(sheet, "crypt.csv", "srd5").entries.values()
    assert [hound.fields[each] for each in ("creature_type", "ac", "max_hp")] == ["undead", 13, 26]
    spit = {"name": "Spit", "to_hit": 3, "damage": "1d6", "damage_type": "acid"}
    assert hound.fields["weapons"] == [
        {"name": "Bite", "to_hit": 4, "damage": "2d6+2", "damage_type": "piercing"},
        spit | {"range": 30, "long_range": 30, "melee": False},
    ]
    assert not hound.unread
    assert [(each["from"], each["long_range"]) for each in archer.fields["weapons"]] == [("longbow", 600)]
    assert [each.message for each in archer.unread] == [
        "Attack 2: Kick, Damage 2: 1d4 (give both To Hit and Damage)"
    ]
