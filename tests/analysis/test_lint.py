"""Which files `lint` checks, and through which others."""

import ast
import re
from random import Random

import pytest

import fuzz_files
from checkout import ROOT
from rulewright.analysis.lint.linter import Linter
from rulewright.rules.loading import load_ruleset
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files

TYPO = "triggers:\n  mine: {before: damage, when: target.hpp > 0}\n"
SIDES = "sides:\n  a: {members: {ada: {}}}\n"
FIGHT = "format: 1\nruleset: brawl\n" + SIDES


@pytest.fixture
def found(cli):
    def lint(*words):
        return [(each["file"], each["code"]) for each in cli("lint", "--json", *words).data["diagnostics"]]

    return lint


@pytest.mark.parametrize(
    "names",
    [
        ["brawl/docks", *shipped.rulesets(), *ROOT.glob("rulesets/*/house-rules")],
        pytest.param([ROOT / "rulesets"], marks=pytest.mark.exhaustive),
    ],
    ids=["rules", "all"],
)
def test_shipped_files_lint_without_a_warning(cli, names):
    result = cli("lint", "--strict", *names)
    assert result.exit_code == 0, result.stdout


def test_with_no_path_this_folder_is_checked_as_the_git_hook_needs(cli, write):
    assert cli("lint", "--strict").exit_code == 0
    write("rules/mine.yaml", "format: 1\nextends: deleted.yaml")
    assert "deleted.yaml" in cli("lint", "--strict").stdout


def test_warnings_fail_only_if_strict(cli, write):
    name = write("mine.yaml", "format: 1\nextends: brawl\noptions: {idle: int}")
    assert (cli("lint", name).exit_code, cli("lint", "--strict", name).exit_code) == (0, 1)


@pytest.mark.parametrize("linted", [".", "game.yaml", "parts/deep/part.yaml"])
def test_a_part_is_checked_through_the_file_that_includes_it(found, write, linted):
    write("game.yaml", "format: 1\nextends: brawl\ninclude: [parts/list.yaml]")
    write("parts/list.yaml", "include: [deep/part.yaml]")
    write("parts/deep/part.yaml", TYPO)
    assert found(linted) == [("parts/deep/part.yaml", "unknown-field")]


def test_a_part_of_an_encounter_is_checked_through_the_encounter(found, write):
    write("fights/one.yaml", "format: 1\nruleset: brawl\ninclude: [../party.yaml]")
    assert found(write("party.yaml", SIDES.replace("{}", "{hpp: 1}"))) == [("party.yaml", "unknown-field")]


def test_a_house_rule_without_extends_is_checked_over_what_it_is_used_with(found, write):
    name = write("mine.yaml", "format: 1\n" + TYPO)
    assert found(name) == [(name, "no-base")]
    assert found(name, "--ruleset", "brawl") == [(name, "unknown-field")]
    write("fight.yaml", FIGHT + "house_rules: [mine.yaml]\nexpect: [nonsense]")
    assert found(name) == [(name, "unknown-field")]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("rulesets/*/house-rules/*.yaml")), ids=lambda path: path.stem
)
def test_a_sound_house_rule_has_no_errors_for_want_of_its_base(found, write, path):
    name = write("mine.yaml", re.sub("(?m)^extends:.*", "", path.read_text(encoding="utf-8")))
    assert found(name) == [(name, "no-base")]


def test_a_fault_that_many_files_share_is_reported_once(found, write):
    write("mine.yaml", "format: 1\nextends: brawl\n" + TYPO)
    for number in range(3):
        write(f"fights/{number}.yaml", FIGHT + "house_rules: [../mine.yaml]")
    assert found(".") == found("fights") == [("mine.yaml", "unknown-field")]


def test_each_encounter_of_one_ruleset_has_its_own_faults(found, write):
    write("a.yaml", FIGHT)
    write("b.yaml", FIGHT.replace("ada", "bob") + "expect: [bob.standing]")
    write("c.yaml", FIGHT + "options: {armour: 1.5}\nexpect: [bob.standing]")
    assert found(".") == [("c.yaml", "wrong-type"), ("c.yaml", "unknown-name")]


def test_warnings_for_a_house_rule_concern_its_own_text(found, write):
    write("base.yaml", "format: 1\nextends: brawl\noptions: {idle: int}")
    write("mine.yaml", "format: 1\nextends: base.yaml\nremove: [actions.strike]")
    write("fight.yaml", FIGHT.replace("brawl", "base.yaml") + "house_rules: [mine.yaml]")
    assert found("mine.yaml") == []
    assert found("fight.yaml") == found(".") == [("base.yaml", "unused-option")]


def test_other_tools_files_make_no_noise(found, write):
    write(".github/workflows/ci.yml", "format: 1\ntriggers: 3")
    write("gitlab-ci.yml", "include: [x]\nstages: [test]\ntest:\n  script: [make]")
    write("mkdocs.yml", "site_name: !ENV x\nformat: html\n\tbroken: [")
    write("list.yaml", "- a\n- b")
    assert found(".") == [(".", "missing-file")]
    write("fight.yml", FIGHT)
    assert found(".") == []
    write("formatless.yaml", "extends: brawl\ntriggers: {}")
    assert found(".") == [("formatless.yaml", "format")]


@pytest.mark.parametrize(("name", "hint"), [("fihgt.yaml", "fight.yaml"), ("brawl/dock", "brawl/docks")])
def test_a_missing_file_gives_the_nearest(cli, write, name, hint):
    write("fight.yaml", FIGHT)
    result = cli("lint", name)
    assert result.exit_code == 1 and f"did you mean `{hint}`?" in result.stdout


def test_unsaved_text_goes_before_the_disk(tmp_path):
    files = Files(Findings(), {tmp_path / "new.yaml": "format: 1\nextends: brawl\n" + TYPO})
    assert "damage" in Linter(files, [tmp_path / "new.yaml"]).check(tmp_path / "new.yaml").ruleset.events
    assert [each.span.text for each in files.findings] == ["hpp"]


def test_a_ruleset_loads_without_an_encounter():
    assert "shields" in load_ruleset("brawl", ["splintered-shields"]).ruleset.combatant.fields
    with pytest.raises(RulesError, match="brawl"):
        load_ruleset("brwal")


@pytest.mark.parametrize(
    ("encounter", "tries"),
    [
        (fuzz_files.EVERY_FEATURE, 50),
        (ROOT / "rulesets/brawl/encounters/house-rules/splintered-shields.yaml", 50),
        (ROOT / "rulesets/warband/encounters/skirmish.yaml", 10),
        (ROOT / "rulesets/wfrp3/encounters/toll-gate.yaml", 6),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_a_spoiled_file_gives_diagnostics_or_a_clean_run(encounter, tries):
    spoiler, chance = fuzz_files.Spoiler(encounter), Random(1)
    for _ in range(tries):
        fuzz_files.try_out(encounter, *spoiler.spoil(chance))


#: For each function that makes a diagnostic, the place of the argument that gives its code.
CODES = {
    "Refusal": 0,
    "fault": 1,
    "error": 1,
    "warn": 1,
    "note": 1,
    "misread": 1,
    "Diagnostic": 1,
    "Misreading": 4,
    "_Slip": 4,
}
#: These give `unknown-` and the last word of what was looked for.
LOOK_UPS = {"unknown": 2, "find": 1, "find_all": 1}


def test_the_manual_lists_every_code_and_no_other():
    codes = {"syntax"}  # A default, and so in no call.
    for path in (ROOT / "interpreter").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", ""))
            if (at := (CODES | LOOK_UPS).get(name)) is not None and at < len(call.args):
                given = call.args[at]
                for each in (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,):
                    if isinstance(each, ast.Constant) and isinstance(each.value, str):
                        codes.add(f"unknown-{each.value.split()[-1]}" if name in LOOK_UPS else each.value)
    page = (ROOT / "docs" / "lint.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (`.*?`) \|", page)
    assert {code for row in rows for code in re.findall("`(.*?)`", row)} == codes


def test_encounters_linted_together_have_the_faults_that_each_has_alone(cli, write):
    endings = [
        "expect: [ada.hp > 0]",
        "  b: {members: {bo: {}}}\nexpect: [bo.hpp > 0]",
        "options: {nope: 1}\nexpect: [bo.hp > 0]",
        "script: {round 1: {ada: {to_hti: 3}}}",
        "  b: {members: {bo: {hp: many}}}\nscript: {round 1: {ada: {to_hit: 3}}}",
    ]
    names = [write(f"{number}.yaml", FIGHT + ending) for number, ending in enumerate(endings)]
    alone = [each for name in names for each in cli("lint", "--json", name).data["diagnostics"]]
    assert len(alone) >= 5
    assert cli("lint", "--json", *names).data["diagnostics"] == alone
