"""`tune` and `compare --tuned`: planted play is found, and the file gives the play that was measured."""

import json
import shlex
from pathlib import Path
from textwrap import dedent

import pytest
from jsonschema import Draft202012Validator

from checkout import ROOT
from planted_games import DUEL, PLANTED, ring
from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.tuning.tune import tune
from rulewright.reports.tuning import tuned

HOOK = PLANTED["an action that is never taken"][0]
SMALL = ("--runs", 200, "--seed", 1, "--jobs", 1)


def fits(data, schema):
    Draft202012Validator(json.loads((ROOT / f"schemas/{schema}.schema.json").read_text())).validate(data)
    return data


@pytest.fixture
def search(cli):
    def run(name, *more, side="red", budget=500):
        result = cli(
            "tune", name, "--side", side, "--out", "out.yaml", "--budget", budget, *SMALL, "--json", *more
        )
        assert result.exit_code == 0, result.stderr
        return fits(result.data, "tune")

    return run


@pytest.fixture
def as_measured(cli):
    """The file lints clean, and `simulate` gives the figure that `tune` did."""

    def check(name, data, *more):
        assert cli("lint", "--strict", "out.yaml").exit_code == 0
        use = ("--with", "out.yaml", "--set", f"{data['side']}.tactic={data['tactic']}")
        wins = cli("simulate", name, *more, *use, *SMALL, "--json").data["chances"]["wins"]
        assert wins[data["side"]] == data["after"]

    return check


@pytest.mark.parametrize("planted", PLANTED)
def test_better_play_is_found_behind(planted, write, search, as_measured):
    rules, sides, question, budget = PLANTED[planted]
    data = search(name := ring(write, rules, sides), budget=budget)
    assert data["found"] and data["before"]["high"] < 0.5 and data["after"]["estimate"] > 0.75
    assert question in [each["question"] for each in data["changes"]] and len(data["changes"]) <= 3
    assert question.rpartition(".")[2] in data["changes"][-1]["sentence"] + data["changes"][0]["sentence"]
    as_measured(name, data)


def test_where_play_cannot_matter_it_says_so_and_the_file_changes_nothing(write, search, as_measured):
    rules = "actions: {yawn: {phase: turn, effects: [say: hm]}}"
    data = search(name := ring(write, rules, "{red: {members: {ann: {}}}, blue: {members: {bob: {}}}}"))
    assert data["verdict"].startswith("Nothing better was found") and not data["found"]
    assert data["changes"] == [] and data["before"] == data["after"]
    as_measured(name, data)


def test_the_fight_to_watch_is_lost_as_it_was_and_won_with_the_tactic(write, cli, search):
    replay = search(ring(write, HOOK))["replay"]
    winners = [cli(*shlex.split(replay[when])[1:], "--json").data["winners"] for when in ("before", "after")]
    assert winners == [["blue"], ["red"]]


def test_the_result_is_the_same_for_any_number_of_processes(write, search):
    name = ring(write, HOOK)
    assert search(name) == search(name, "--jobs", 2)


def test_tactics_from_the_catalog_are_kept_and_a_members_own_is_left_alone(write, search, as_measured):
    rules = """
        actions:
          hook:
            phase: turn
            prefer: false
            choose: {target: foes(actor)}
            effects: [subtract: {target.hp: 1d8}]
        tactics:
          hooker: {hook: 2, target: -it.hp}
          bully: {hook: actor.hp > 0 and inherited, jab: 0.5, hook.target: -it.hp, jab.target: -it.hp}
        catalog:
          boxer: {kind: combatant, tactic: hooker}
          champion: {from: boxer, tactic: bully, punch: 2d8}
          novice: {kind: combatant, punch: 2d8}
        """
    sides = """{red: {members: {a: {from: boxer}, b: {from: champion}, c: {from: novice}, d: {tactic: idle}}},
                blue: {members: {ox: {hp: 110, punch: 1d10}}}}"""
    data = search(name := ring(write, rules, sides))
    assert data["changes"] == [] and data["before"] == data["after"] and 0.1 < data["after"]["estimate"] < 0.9
    assert data["notes"][0].startswith("Not tuned: D.")
    as_measured(name, data)


def test_it_builds_on_house_rules_settings_and_the_sides_tactic(write, search, as_measured):
    name = ring(write)
    write("hook.yaml", f"format: 2\nextends: rules.yaml{dedent(HOOK)}")
    write("lazy.yaml", "format: 2\ntactics: {tuned: {jab: round > 1}}")
    changes = (
        "--with",
        "hook.yaml",
        "--with",
        "lazy.yaml",
        "--set",
        "red.tactic=tuned",
        "--set",
        "bob.hp=20",
    )
    data = search(name, *changes)
    assert data["found"] and data["tactic"] == "tuned_2"
    as_measured(name, data, *changes)


def test_a_format_1_encounter_of_a_shipped_game_is_tuned(write, search, as_measured):
    name = write("old.yaml", f"format: 1\nruleset: brawl\nsides: {DUEL}")
    as_measured(name, data := search(name))
    assert data["house_rule"] == Path("out.yaml").read_text(encoding="utf-8")


def test_a_change_that_would_never_end_a_turn_is_passed_over(write, search):
    rules = """
        phases: {turn: {effects: [{act: actor, times: any}]}}
        actions: {jab: {limit: {times: 1, per: turn}}, fidget: {phase: turn, prefer: 0, effects: [say: hm]}}
        """
    assert search(ring(write, rules))["changes"] == []


@pytest.mark.parametrize("stop", [KeyboardInterrupt, LookupError])
def test_a_search_that_is_stopped_keeps_the_best_so_far(write, stop):
    def watch(progress):
        if (data := progress.so_far()) and data["changes"]:
            assert tuned.report(data).verdict.startswith("Still searching")
            raise stop

    data = tune(ring(write, HOOK), "red", effort=Effort(seed=1, jobs=1), budget=3000, watch=watch)
    assert data["stopped"] and data["found"] and data["searched"] < 1500 and "hook:" in data["house_rule"]


def test_no_work_of_the_users_is_lost(write, cli, search):
    name = ring(write, HOOK)
    for out, more in (("ring.yaml", ()), (name, ()), ("both.yaml", ("--html", "both.yaml"))):
        assert cli("tune", name, "--side", "red", "--out", out, *more).exit_code == 2
    write("out.yaml", "format: 2 # mine\n")
    search(name)
    assert sum(path.read_text() == "format: 2 # mine\n" for path in Path().iterdir()) == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("tune", "--side", "rde", "--out", "o.yaml"), "did you mean `red`"),
        (("tune", "--side", "red", "--out", "o.yaml", "--set", "ann.hp=1..3"), "not a range"),
        (("worth", "--side", "red", "--set", "ann.hp=1..3"), "not a range"),
        (("compare", "--tuned", "--set", "ann.hp=1..3"), "not a range"),
        (("compare", "--budget", 1000, "--set", "ann.hp=1"), "--tuned"),
    ],
)
def test_what_makes_no_sense_is_refused(write, cli, words, message):
    result = cli(words[0], ring(write), *words[1:])
    assert result.exit_code == 2 and message in result.stderr


def test_the_report_starts_with_the_verdict_and_a_page_keeps_names_as_text(write, cli):
    name = ring(write, HOOK, DUEL.replace("red: {", "red: {name: <b>Reds</b>, "))
    lines = cli(
        "tune", name, "--side", "red", "--out", "o.yaml", "--budget", 500, *SMALL, "--html", "p.html"
    ).stdout
    assert lines.splitlines()[2].startswith("Better play takes wins for <b>Reds</b> from")
    assert "<b>Reds" not in (page := Path("p.html").read_text(encoding="utf-8")) and 'class="fill"' in page


STANCES = """
    format: 2
    actions:
      jab:
        choose: {stance: [plain, wild]}
        effects: [inherited, subtract: {target.hp: 1d8 if stance == wild and actor.side.name == 'red' else 0}]
    """


def test_a_rule_that_nobody_uses_well_shows_its_effect_under_sharp_play(write, cli):
    words = ("compare", ring(write), "--with", write("stances.yaml", STANCES), *SMALL)
    plain = cli(*words, "--json").data
    assert plain["unguided"] == ["jab.stance"] and plain["verdict"].startswith("`jab.stance` has no `prefer`")
    data = fits(cli(*words, "--tuned", "--budget", 500, "--json").data, "compare")
    assert data["difference"] == plain["difference"] and data["difference"]["red"]["estimate"] == 0
    assert data["tuned"]["difference"]["red"]["low"] > 0.5 and data["tuned"]["tactics"]["base"]["red"] == []
    verdict = cli(*words, "--tuned", "--budget", 500, "--csv", "both.csv").stdout.splitlines()[2]
    assert {row.split(",")[0] for row in Path("both.csv").read_text().splitlines()} == {
        "play",
        "ordinary",
        "sharp",
    }
    assert "ordinary play: There is no difference" in verdict and "sharp play: Wins for red rise" in verdict


@pytest.mark.parametrize(("when", "warns"), [("round == 1 and 1d100 == 1", True), ("round == 1", False)])
def test_compare_warns_of_a_rule_that_was_hardly_used(write, cli, when, warns):
    rule = write(
        "slip.yaml", f"format: 2\ntriggers: {{slip: {{after: jab, when: {when}, effects: [say: oh]}}}}"
    )
    warnings = cli("compare", ring(write), "--with", rule, *SMALL, "--json").data["warnings"]
    assert ["hardly used" in each for each in warnings] == [True] * warns


def test_compare_says_when_the_change_may_be_to_an_action_that_nobody_takes(write, cli):
    rule = write("soft.yaml", "format: 2\nactions: {hook: {effects: [subtract: {target.hp: 1}]}}")
    words = ("compare", ring(write, HOOK), "--with", rule, *SMALL)
    told = cli(*words).stdout
    assert "tactics never took `hook`" in told and "Never fired: `hook`." in told
    assert cli(*words, "--set", "bob.hp=8", "--json").data["warnings"] == []


@pytest.mark.parametrize(("more", "warns"), [((), False), (("--set", "bob.hp=8"), True)])
def test_compare_warns_of_a_tactic_that_is_mixed_with_another_change(write, cli, more, warns):
    use = ("--with", write("keen.yaml", "format: 2\ntactics: {keen: {hook: 2}}"), "--set", "red.tactic=keen")
    warnings = cli("compare", ring(write, HOOK), *use, *more, *SMALL, "--json").data["warnings"]
    assert ["Only the changed arm has the tactic" in each for each in warnings] == [True] * warns
