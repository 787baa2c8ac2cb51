"""What the Rules screen works out, without a browser."""

from pathlib import Path

import pytest

from rulewright.source import shipped
from rulewright.starters import cookbook
from rulewright.starters.new_files import write_starter
from rulewright.web import folder
from rulewright.web.rules import editing, entries, trials


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, text: (Path(name).write_text(text), Path(name).resolve())[1]


def test_the_cookbook_offers_every_shipped_house_rule_and_the_manuals_recipes_work(write):
    recipes = cookbook.recipes()
    copies = {f"{each.game}/{each.stem}": each.aim for each in recipes if not each.text}
    assert copies.keys() == shipped.named(shipped.house_rules).keys()
    assert copies["warband/cleave"] == "Give a free attack"
    written = [each for each in recipes if each.text]
    assert len(written) >= 3
    for each in written:
        assert editing.check(Path("mine.yaml").resolve(), each.named(Path("mine.yaml"))) == []


def test_a_game_with_no_encounter_yet_is_tried_with_two_plain_figures(write):
    path = write_starter("ruleset", Path("game.yaml")).paths[0].resolve()
    names, rules = trials.choices(path, text := path.read_text())
    assert rules
    assert trials.sample(path, text, list(names), "", 1).fired
    write("kept.yaml", trials.as_a_test(path, text, trials.STARTER, 1, Path("kept.yaml")))
    assert [each.result for each in list(trials.tests(path, text))[:-1]] == ["passed"]


def test_a_rule_that_an_encounter_already_has_is_compared_with_doing_without(write, monkeypatch):
    monkeypatch.setattr(trials.background, "tell", id)
    path = write("rule.yaml", text := "format: 2\nextends: brawl\ncombatant: {hp: {default: 30}}\n")
    sides = "sides: {a: {members: {x: {}}}, b: {members: {y: {}}}}"
    write("fight.yaml", f"format: 2\nruleset: brawl\nhouse_rules: [rule.yaml]\n{sides}\n")
    assert next(iter(trials.choices(path, text)[0])) == "fight.yaml"
    assert "drop rule" in list(trials.odds(path, text, "fight.yaml"))[-1][1].about


def test_an_event_of_a_large_game_is_shown_with_its_fields_and_those_who_hear_it(write):
    path = Path("mine.yaml").resolve()
    text, line = entries.with_trigger(path, entries.blank(path, "srd5"), "damage", "after")
    assert text.splitlines()[line - 1] == "  after_damage:"
    assert editing.check(path, text) == []
    shown = entries.shown(path, text, "damage")
    assert ("amount", "int") in [each[:2] for each in shown.fields]
    assert "after_damage" in "".join(shown.heard)
    assert "catalog.goblin_warrior" in [row.key for row in entries.rows(path, text)]


def test_files_are_listed_by_their_sort(write):
    write_starter("ruleset", Path("game.yaml"))
    write("rule.yaml", "format: 2\nextends: brawl\ninclude: [more.yaml]\n")
    write("more.yaml", "triggers: {}\n")
    write("fight.yaml", "format: 2\nruleset: brawl\nsides: {}\n")
    write("beasts.yaml", "format: 2\nruleset: brawl\ncatalog: {}\n")
    write("compose.yaml", "services: {}\n")
    assert {each.name: each.sort for each in folder.listing()} == {
        "game.yaml": "ruleset",
        "rule.yaml": "house rule",
        "more.yaml": "part",
        "fight.yaml": "encounter",
        "beasts.yaml": "catalog",
    }


def test_a_file_keeps_its_line_endings(write):
    Path("rule.yaml").write_bytes(b"format: 2\r\n")
    file = folder.OpenFile("rule.yaml")
    file.save(file.text + "name: mine\n")
    assert Path("rule.yaml").read_bytes() == b"format: 2\r\nname: mine\r\n"
