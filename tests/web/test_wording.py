"""What the screens say and offer first, without a browser."""

import ast
import re
from pathlib import Path

import pytest

from rulewright import reports
from rulewright.web import folder
from rulewright.web.encounters.sheet import sheet_of
from rulewright.web.wording import on_screen


def test_no_report_on_screen_advises_a_command_or_a_flag():
    home = Path(reports.__file__).parent
    trees = [
        ast.parse(path.read_text()) for each in ("measuring", "tuning") for path in home.glob(f"{each}/*.py")
    ]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    left = [each for each in texts if re.search(r"\w --\w|`--\w|`rulewright ", on_screen(each, {}))]
    # That one is a comment in the saved file.
    assert left == ["Use it with --set "]


def test_a_setting_is_called_what_its_form_calls_it():
    labels = {"thug.count": "Thug: How many", "thug.hp": "Thug: HP"}
    assert on_screen("at thug.count=3, thug.hp=12, x=1.", labels) == "at 3 × Thug, Thug: HP 12, x=1."


def test_new_files_are_for_the_game_that_the_user_plays():
    creating = pytest.importorskip("rulewright.web.creating")
    own = folder.Entry("mine.yaml", "house rule", "Mine", game="warband")
    assert creating.usual_game([own, *folder.examples()]) == "warband"
    assert creating.usual_game(folder.examples()) == creating.usual_game([])


def test_a_figure_made_from_nothing_is_offered_gear_and_what_the_others_have():
    text = """{format: 2, ruleset: warband, sides: {a: {members: {tom: {at: [0, 0]}}},
        b: {members: {foe: {from: line_trooper, at: [9, 0]}}}}}"""
    tom = sheet_of("fight.yaml", text, []).members[0]
    assert {"gear", "ac"} <= {each.key for each in tom.inputs if each.prominent}


def test_why_names_a_shipped_rule_without_the_folder_it_is_installed_in(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("play", "warband/skirmish", "--seed", "1", input="why\nquit\n")
    assert "is asked by rulesets/warband/" in " ".join(result.stdout.split())
