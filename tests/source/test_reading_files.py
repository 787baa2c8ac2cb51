"""Files as people save and type them, up to the check of their shape."""

import json
import os
import random
import re
import runpy
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from checkout import ROOT
from rulewright.rules.file_kinds import ENCOUNTER_KEYS, RULE_KEYS, SHARED_KEYS
from rulewright.rules.schema import read_checked
from rulewright.source import composer, shipped
from rulewright.source.diagnostics import Findings, Source
from rulewright.source.files import Files
from rulewright.source.nodes import Items, Mapping, Scalar
from rulewright.source.reader import read_text

TRIGGER = "format: 1\ntriggers:\n  t:\n    after: hit\n"
EFFECT = TRIGGER + "    effects:\n      - "
BRAWL = (shipped.RULESETS / "brawl/ruleset.yaml").read_text(encoding="utf-8")


def plain(node):
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.values.items()}
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return node.text if isinstance(node, Scalar) else None


def read(text):
    findings, node = Findings(), None
    with findings.caught():
        node = read_text(Source("typed.yaml", text), findings)
    return node, list(findings)


def check(path, text=None, what="ruleset"):
    files, node = Files(Findings(), None if text is None else {Path(path): text}), None
    files.check_shipped = True
    with files.findings.caught():
        node = read_checked(files, Path(path), what)
    return plain(node), list(files.findings)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace("\n", " \t\n\t\n").encode(),
        lambda text: f"---\n{text}---\n".encode(),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, saved):
    path = tmp_path / "my rules.yml"
    path.write_bytes(saved("format: 1\nname: Éowyn\ntables:\n  t:\n    rows: {2–5: no, 08: 010}\n"))
    rows = {"2-5": "no", "08": "010"}
    assert check(path) == ({"format": "1", "name": "Éowyn", "tables": {"t": {"rows": rows}}}, [])


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["–", "ÉÈÀÇÜ", "é ", "−3"])
def test_a_very_short_file_is_not_taken_for_another_encoding(tmp_path, name, saved_as):
    (tmp_path / "a.yaml").write_bytes(data := f"format: 2\nname: {name}\n".encode(saved_as, "replace"))
    assert check(tmp_path / "a.yaml")[0]["name"] == data.decode(saved_as).split()[-1]


@pytest.mark.parametrize(("name", "saved_as"), [("Éowyn – 2×", "cp1252"), ("Иван", "cp1251")])
def test_a_file_that_is_not_unicode_is_read_as_western_with_a_warning(tmp_path, name, saved_as):
    (tmp_path / "a.yaml").write_bytes(f"format: 1\nname: {name}\n".encode(saved_as))
    tree, (found,) = check(tmp_path / "a.yaml")
    assert tree["name"] == name.encode(saved_as).decode("cp1252")
    assert (found.severity, found.span.line, found.span.column) == ("warning", 2, 7)
    assert "Windows-1252" in found.message and "UTF-8" in found.hint


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (None, "missing-file"),
        (b"", "empty-file"),
        (b"# nothing yet\n", "empty-file"),
        (b"PK\x03\x04\x00\x00", "unreadable-file"),
        (b"- a\n- b\n", "wrong-shape"),
        (b"#" * (2 * 1024 * 1024 + 1), "limit"),
        (b"format: 3\n", "format"),
        (b"name: x\n", "format"),
        (b"format: 1\n---\nformat: 1\n", "yaml-syntax"),
        (b"format: 1\nname: a\x07b\n", "yaml-syntax"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_ruleset_says_what_was_expected(tmp_path, content, code):
    if content is not None:
        (tmp_path / "a.yaml").write_bytes(content)
    (found,) = check(tmp_path / "a.yaml")[1]
    assert found.code == code
    assert found.hint


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_folder_or_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert [check(path)[1][0].code for path in (tmp_path, tmp_path / "pipe.yaml")] == ["unreadable-file"] * 2


@pytest.mark.parametrize("value", ["max(1, a - 2)", "f(g(1, 2), [3, 4], m[k])", "join(names, ', }')"])
def test_a_comma_in_round_brackets_does_not_end_a_value(value):
    node, found = read(f"a: {{x: {value}, y: [{value}, ':(', ':)']}}")
    assert (plain(node), found) == ({"a": {"x": value, "y": [value, ":(", ":)"]}}, [])


@pytest.mark.parametrize("beside", ["", "z: [max(1, 2)]", "z: {at: a:b}\n\t"])
@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ('b: &épée {k: 1}\nc: "a *épée"\na: [*épée, x *épée]', [{"k": "1"}, "x *épée"]),
        ("b: &v1.2 x\na: *v1.2", "x"),
        ('a: "One line,\n  \tand another"', "One line, and another"),
        ("a: |\n  one:\ttwo\n  \tthree", "one:\ttwo\n\tthree\n"),
        ("a: [\n\tx,\n\ty\n]", ["x", "y"]),
        ("a:\n-\tx", ["x"]),
        ("a: {k:, j:}", {"k": "", "j": ""}),
        ("? a\n: b", "b"),
        ('a: "\\ud83c\\udfb2"', "🎲"),
    ],
)
def test_valid_yaml_is_read_whatever_else_is_in_the_file(text, meaning, beside):
    node, found = read(f"{text}\n{beside}\n")
    assert (plain(node)["a"], found) == (meaning, [])


@pytest.mark.parametrize("style", [{}, {"default_flow_style": None}, {"default_style": '"'}])
def test_mending_one_line_leaves_the_others_as_yaml_reads_them(style):
    data = yaml.load(BRAWL, yaml.BaseLoader)
    node, found = read(yaml.dump(data, width=30, **style) + "last: [min(1, 2)]\n")
    assert (plain(node), found) == (data | {"last": ["min(1, 2)"]}, [])


def test_the_pure_python_parser_reads_the_same(monkeypatch):
    monkeypatch.setattr(composer, "PARSER", yaml.BaseLoader)
    node, found = read(BRAWL + "last: [min(1, 2)]\n")
    assert (plain(node), found) == (yaml.load(BRAWL, yaml.BaseLoader) | {"last": ["min(1, 2)"]}, [])


def test_aliases_and_merge_keys_give_fresh_nodes():
    node, found = read("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\nc: *base\n")
    assert (plain(node.values["b"]), found) == ({"x": "1", "y": "3"}, [])
    assert node.section("a").values["x"] is not node.section("c").values["x"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 64 + "]" * 64, "64"),
        ("a: " + "[" * 100_000, "64"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "200,000"),
    ],
    ids=["nested", "unclosed", "aliases"],
)
def test_a_limit_is_named(text, limit):
    (found,) = read(text)[1]
    assert (found.code, limit in found.message) == ("limit", True)


@pytest.mark.parametrize(
    "written",
    [
        "é😀 + armuor",
        "&name 1 + armuor",
        "'it''s armuor'",
        r'"\"\u00e9\" \t armuor"',
        '"one \\\n  two\n\n  armuor"',
        "one\n  two\n\n  armuor",
        ">- # armour\n  one\n  two armuor\n",
        "|\n  one\n\n    armuor\n",
    ],
)
def test_a_word_is_found_inside_any_kind_of_scalar(written):
    text = f"when: {written}"
    scalar = read(text)[0].values["when"]
    start = scalar.text.index("armuor")
    assert scalar.locate(start, start + 6)[1:] == (text.index("armuor"), text.index("armuor") + 6)


@pytest.mark.parametrize(
    ("text", "word", "hint"),
    [
        (EFFECT + "say: {target} falls", "{target}", '- say: "{target} falls"'),
        (EFFECT + "say: {target}", "{target}", '- say: "{target}"'),
        (EFFECT + "{say: hit {target} hard}", "{target}", '{say: "hit {target} hard"}'),
        (EFFECT + "{say: Hello, world, again}", "world", '{say: "Hello, world, again"}'),
        (EFFECT + 'say: "Hello', '"Hello', 'say: "Hello"'),
        (EFFECT + "say: wound #3", "#3", 'say: "wound #3"'),
        (EFFECT + "set: {amount:3}", "amount", "set: {amount: 3}"),
        (EFFECT + "set: {a: 1 b: 2}", "b: 2", "{a: 1, b: 2}"),
        (EFFECT + "set: {a: [1, 2}", "{a:", "{a: [1, 2]}"),
        (EFFECT + "{if: x in [a, b], then: cancel}", "[a", '{if: "x in [a, b]", then: cancel}'),
        (EFFECT + "say: a\n        set: {b: 1}", "set", "- set:"),
        (EFFECT + "say: a\n      set: {b: 1}", "set", "`- `"),
        (EFFECT + "say: a\n      -set: {b: 1}", "-set", "- set: {b: 1}"),
        (EFFECT + "if: a\n      - then: cancel", "then", "remove its dash"),
        (EFFECT + "rol: a\n        dice: d6", "rol", "`roll`"),
        (EFFECT + "roll: a", "roll", "`dice`"),
        (EFFECT + "cancle", "cancle", "`cancel`"),
        (TRIGGER + "    in: [a, b] where it.up", "[a", 'in: "[a, b] where it.up"'),
        (TRIGGER + "    text: Note: this", ": this", 'text: "Note: this"'),
        (TRIGGER + "    when: ! a", "!", "not a"),
        (TRIGGER + "    when: !has(a, b)", "!", "not has(a, b)"),
        (TRIGGER + "    when: x ? a : b", "?", "a if x else b"),
        (TRIGGER + "    when:a", "when", "when: a"),
        (TRIGGER + "    after: miss", "after: miss", "lines 4 and 5"),
        (TRIGGER + "    efects: []", "efects", "`effects`"),
        (TRIGGER + "    cost: 3", "3", "key: value"),
        ("```yaml\n" + TRIGGER + "```", "```", "backticks"),
        (TRIGGER + "\twhen: a", "\t", "spaces"),
        (TRIGGER + "     when: a", "when", "4 spaces"),
    ],
)
def test_a_slip_is_reported_once_at_its_word_and_the_rest_is_still_checked(text, word, hint):
    slip, later = check("a.yaml", text + "\n  u: {befor: hit}\n")[1]
    assert slip.span.start == text.index(word)
    assert hint in slip.hint
    assert (later.span.text, later.hint) == ("befor", "did you mean `before`?")


def test_an_unknown_key_is_read_as_the_one_that_was_meant():
    tree, _ = check("a.yaml", TRIGGER + "    efects: [cancel]\n    zzz: 1\n")
    assert tree["triggers"]["t"] == {"after": "hit", "effects": ["cancel"]}


def test_a_real_comment_after_a_say_is_no_warning():
    assert check("a.yaml", EFFECT + "say: Down he goes.  # told once\n      - cancel:\n")[1] == []


def test_layers_in_place_and_the_catalog_of_an_encounter_are_checked():
    text = "format: 1\nhouse_rules: [{trigers: {}}]\ncatalog: {x: {hp: 1, actions: {a: {wen: b}}}}\n"
    assert [found.span.text for found in check("a.yaml", text, "encounter")[1]] == ["trigers", "wen"]


def test_no_slip_of_the_hand_gives_a_traceback():
    draw = random.Random(1).random
    slips = [*"{}[]():,#'\"!&*|>-?\t\n ", ": ", "- ", ""]
    for _ in range(300):
        at = int(draw() * len(BRAWL))
        typed = BRAWL[:at] + slips[int(draw() * len(slips))] + BRAWL[at + int(draw() * 3) :]
        assert all(found.hint for found in check("a.yaml", typed)[1])


def test_the_schemas_are_current():
    make = runpy.run_path(str(ROOT / "tools/make_schemas.py"))
    for name, text in make["schemas"]().items():
        assert (shipped.SCHEMAS / name).read_text(encoding="utf-8") == text
        Draft202012Validator.check_schema(json.loads(text))


def fits_alone(text, what="ruleset"):
    schema = json.loads((shipped.SCHEMAS / f"{what}.schema.json").read_text(encoding="utf-8"))
    return Draft202012Validator(schema).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("place", "right", "wrong"),
    [
        ("format: %s", ["1", "'1'", "1.0"], ["banana", "0", "99", "true", "[1]"]),
        ("name: %s", ["2024-01-01", "no", "12"], ["[a]"]),
        ("triggers: {t: {priority: %s}}", ["-1", "inherited + 1", "options.x"], ["high", "1d6", "1.5"]),
        ("triggers: {t: {after: %s}}", ["roll.to_hit", "[no, Éowyn]"], ["5", "two words"]),
        ("triggers: {t: {when: %s}}", ["yes", "a > 1"], ["5", "[a]", "{a: b}"]),
        ("triggers: {t: {effects: [%s]}}", ["cancel", "{if: a, then: }"], ["{say: }", "{choose: a}"]),
        ("triggers: {%s: {}}", ["on", "2h_sword"], ["hit-points"]),
        ("conditions: {c: {again: %s}}", ["stack", "inherited", "~"], ["sometimes", "true"]),
        ("conditions: {c: {quiet: %s}}", ["yes", "'Off'"], ["maybe", "1"]),
        ("combatant: {x: {type: %s}}", ["list of map of a to b"], ["whole number", "3"]),
        ("modifiers: {m: {field: %s}}", ["combatant.hp"], ["hp"]),
        ("dice: {d: {faces: [{hit: %s}]}}", ["2"], ["lots", "-1"]),
        ("tables: {t: {rows: {%s: 1}}}", ["3", "-2 to 0", "4+"], ["many"]),
        ("seed: %s", ["7"], ["lucky"]),
        ("rounds: %s", ["0"], ["-1", "many"]),
        ("sides: {a: {members: {b: {count: %s}}}}", ["3"], ["some", "1d4"]),
        ("script: {%s: {}}", ["Opening", "round 2"], ["turn 2"]),
    ],
)
def test_the_schemas_alone_refuse_wrong_types_and_unknown_words(place, right, wrong):
    what = "encounter" if place.partition(":")[0] in ENCOUNTER_KEYS else "ruleset"
    assert [value for value in right + wrong if fits_alone(place % value, what)] == right


def test_a_dash_with_nothing_after_it_is_no_effect():
    tree, found = check("a.yaml", EFFECT + "cancel\n      -\n")
    assert (tree["triggers"]["t"]["effects"], found) == (["cancel"], [])


@pytest.mark.parametrize("ruleset", shipped.rulesets())
def test_shipped_files_fit_the_schemas_here_and_in_other_tools(ruleset):
    encounters = set(shipped.encounters(ruleset).values())
    for path in (shipped.RULESETS / ruleset).rglob("*.yaml"):
        what = "encounter" if path in encounters else "ruleset"
        text = path.read_text(encoding="utf-8")
        schema = json.loads((shipped.SCHEMAS / f"{what}.schema.json").read_text(encoding="utf-8"))
        Draft202012Validator(schema).validate(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
        whole = re.search("^format:", text, re.MULTILINE)
        assert [str(found) for found in check(path, what=what)[1] if whole or found.code != "format"] == []


@pytest.mark.parametrize(("what", "keys"), [("ruleset", RULE_KEYS), ("encounter", ENCOUNTER_KEYS)])
def test_files_are_sorted_by_the_keys_of_the_schemas(what, keys):
    schema = json.loads((shipped.SCHEMAS / f"{what}.schema.json").read_text(encoding="utf-8"))
    assert schema["$defs"][schema["$ref"].rpartition("/")[2]]["properties"].keys() == keys | SHARED_KEYS
