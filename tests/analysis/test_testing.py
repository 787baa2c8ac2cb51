"""`rulewright test`, with and without `--coverage`."""

import json
import re

import jsonschema
import pytest

from rulewright.source import shipped

DUEL = """
format: 1
ruleset: brawl
rounds: 1
sides:
  crew: {members: {ada: {}}}
  thugs: {tactic: idle, members: {thug: {}}}
script:
  round 1:
    ada: {to_hit: 20, harm: 5}
"""
RULES = """
format: 1
name: extras
extends: brawl
kinds:
  combatant: {luck: int, tools: list of tool}
  tool: {}
triggers:
  gloat: {after: damage, effects: [{say: Ha.}]}
  weep: {after: damage, when: amount > 9, effects: [{say: Oh.}]}
modifiers:
  blessed: {field: combatant.luck, add: 1}
catalog:
  gadget:
    kind: tool
    actions:
      this: {phase: turn, prefer: 0, effects: [{say: Click.}]}
  lamp: {from: gadget}
  horn: {from: gadget}
"""


def test_it_goes_on_past_a_failure_and_a_faulty_file(cli, write):
    write("a.yaml", DUEL + "expect: [thug.hp + 1 == 9]")
    write("b.yaml", "format: 1\nruleset: brawl\nsides: [\n")
    write("deep/c.yml", DUEL + "expect: [thug.hp == 3]")
    result = cli("test", ".")
    assert result.exit_code == 1
    assert "thug.hp is 3" in result.stdout
    assert "thug.hp + 1 is 4" in result.stdout
    assert "1 passed, 1 failed, 1 could not be run." in result.stdout


def test_house_rules_included_parts_and_other_peoples_yaml_are_not_run(cli, write):
    write("extras.yaml", RULES)
    write("part.yaml", "expect: [thug.hp == 3]")
    write("list.yaml", "- milk")
    write("node_modules/theirs.yaml", DUEL + "expect: [thug.hp == 0]")
    write("whole.yaml", DUEL + "include: [part.yaml]")
    assert [(each["name"], each["result"]) for each in cli("test", "--json").data["encounters"]] == [
        ("whole.yaml", "passed")
    ]


def test_finding_nothing_to_test_is_a_failure(cli, write):
    result = cli("test", write("a.yaml", DUEL))
    assert result.exit_code == 1
    assert "no encounter with `expect`" in result.stderr


def test_a_misspelt_expect_or_name_is_an_error_and_not_a_skip(cli, write):
    result = cli(
        "test", write("a.yaml", DUEL + "expcet: [thug.hp == 3]"), "brawl/dokcs", "gone.yaml", "--json"
    )
    assert [each["result"] for each in result.data["encounters"]] == ["faulty"] * 3


def test_the_seed_printed_at_a_failure_gives_the_same_fight(cli, write):
    write("a.yaml", DUEL.replace("ada: {}", "ada: {hp: 1d1000000}") + "expect: [ada.hp == 0]")
    first = cli("test").stdout
    again = cli("test", "--seed", re.search(r"--seed (\d+)", first)[1]).stdout
    assert re.search(r"ada.hp is \d+", first)[0] in again


def test_several_processes_report_what_one_does(cli, write):
    for number in range(4):
        write(f"{number}.yaml", DUEL + f"seed: 1\nexpect: [thug.hp == {number}]")
    assert cli("test", "--jobs", 2, "--coverage").stdout == cli("test", "--jobs", 1, "--coverage").stdout


def never_fired(cli):
    result = cli("test", "--coverage", "--json")
    jsonschema.validate(result.data, json.loads((shipped.SCHEMAS / "test.schema.json").read_text()))
    assert result.exit_code == 0
    return {each["rule"]: each["line"] for each in result.data["coverage"]["never_fired"]}


def test_coverage_names_each_rule_that_never_fired_at_its_line(cli, write):
    write("extras.yaml", RULES)
    write("a.yaml", DUEL + "house_rules: [extras.yaml]\nexpect: [thug.hp == 3]")
    missed = never_fired(cli)
    del missed["last_side_standing"]
    assert missed == {"weep": 9, "blessed": 11, "gadget.this": 16}


def test_coverage_counts_your_own_rules_apart_from_a_shipped_games(cli, write):
    rules = "{always: {after: round, effects: [say: Hi]}, never: {after: round, when: round > 9}}"
    write("mine.yaml", f"format: 2\nextends: brawl\ntriggers: {rules}")
    sides = "{a: {tactic: idle, members: {ada: {}}}, b: {tactic: idle, members: {bo: {}}}}"
    write("a.yaml", f"format: 2\nruleset: mine.yaml\nrounds: 1\nsides: {sides}\nexpect: [ada.standing]")
    assert "Of your own, 1 of 2 fired" in cli("test", "--coverage").stdout


def test_one_use_in_any_encounter_covers_an_action_that_several_entries_inherit(cli, write):
    write("extras.yaml", RULES)
    write("a.yaml", DUEL + "house_rules: [extras.yaml]\nexpect: [ada.luck == 1]")
    lit = DUEL.replace("ada: {}", "ada: {tools: [lamp]}").replace("to_hit: 20, harm: 5", "turn: lamp")
    write("b.yaml", lit + "house_rules: [extras.yaml]\nexpect: [thug.hp == 8]")
    assert never_fired(cli).keys() == {"weep", "last_side_standing"}


@pytest.mark.parametrize("rule", ["gloat", "weep"])
def test_a_house_rule_that_no_encounter_uses_has_not_fired(cli, write, rule):
    write("extras.yaml", RULES)
    write("a.yaml", DUEL + "expect: [thug.hp == 3]")
    assert rule in never_fired(cli)
