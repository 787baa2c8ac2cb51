"""`worth`, in a game whose chances can be worked out by hand."""

import json
from math import sqrt
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from checkout import ROOT

#: Red wins if a d20, with what it has gained, reaches 16.
THROW = """
    format: 2
    name: throw
    kinds:
      combatant: {gain: int, charms: list of charm, hat: charm}
      charm: {luck: int}
    catalog:
      horseshoe: {kind: charm, luck: 3}
      pebble: {kind: charm}
      topper: {kind: charm}
    phases:
      round:
        effects:
          - {for: each, in: combatants, do: [{act: each, times: any}]}
          - let: {ann: first(combatants)}
          - let: {luck: ann.hat.luck + sum(ann.charms, it.luck)}
          - end: first(sides) if 1d20 + ann.gain + luck >= 16 else last(sides)
    actions:
      aim: {phase: round, limit: 1, effects: [add: {actor.gain: 9}]}
      boast: {phase: round, limit: 1, effects: [subtract: {actor.gain: 4}]}
      wave: {phase: round, limit: 1, effects: [say: hello]}
      sulk: {phase: round, prefer: 0, effects: [say: bah]}
      jeer:
        phase: round
        limit: 1
        when: actor.side == last(sides)
        effects: [subtract: {first(combatants).gain: 2}]
    triggers:
      breathe: {after: aim, optional: actor, effects: [add: {actor.gain: 2}]}
      heckle: {after: jeer, optional: gm, effects: [say: boo]}
"""
FAIR = """
    format: 2
    ruleset: throw.yaml
    sides:
      red: {members: {ann: {charms: [horseshoe, pebble], hat: topper}}}
      blue: {members: {bob: {}}}
"""
#: Each point of gain is a twentieth. Without `aim`, `breathe` is lost too.
LOST = {
    "aim": 0.55,
    "horseshoe": 0.15,
    "breathe": 0.1,
    "wave": 0,
    "sulk": 0,
    "jeer": 0,
    "pebble": 0,
    "boast": -0.2,
}


@pytest.fixture
def worth(cli, write):
    write("throw.yaml", THROW), write("fair.yaml", FAIR)
    return lambda *more: cli("worth", "fair.yaml", "--side", "red", "--seed", 1, "--jobs", 1, *more)


def test_each_option_is_ranked_and_marked_by_the_wins_that_go_with_it(worth):
    data = worth("--json").data
    Draft202012Validator(json.loads((ROOT / "schemas/worth.schema.json").read_text())).validate(data)
    options = data["options"]
    assert data["wins"]["low"] < 0.65 < data["wins"]["high"] and list(options) == list(LOST)
    assert all(options[name]["low"] <= lost <= options[name]["high"] for name, lost in LOST.items())
    assert [each["mark"] for each in options.values()] == [
        "dominant",
        *["useful"] * 2,
        *["useless"] * 4,
        "harmful",
    ]
    assert (options["wave"]["used"], options["jeer"]["used"]) == (1, 0)
    assert data["needed"] == ["topper"]


def test_the_intervals_allow_for_the_number_of_tests(worth):
    data = worth("--json").data
    aim = data["options"]["aim"]
    error = sqrt(aim["estimate"] * (1 - aim["estimate"]) / 1000)
    # Of a normal distribution, 0.025 / 9 lies beyond 2.773.
    assert data["tests"] == 9 and (aim["high"] - aim["low"]) / 2 == pytest.approx(2.773 * error, rel=0.01)


def test_precision_narrows_every_interval_alike_for_any_number_of_processes(worth):
    data = worth("--precision", 4, "--json").data
    assert (
        all(each["high"] - each["low"] <= 0.08 for each in data["options"].values()) and data["runs"] < 2500
    )
    assert worth("--precision", 4, "--jobs", 2, "--json").data == data


def test_it_binds_a_side_whatever_its_tactic(worth):
    options = worth("--set", "ann.tactic=random", "--json").data["options"]
    assert options["aim"]["low"] > 0 and options["jeer"]["used"] == 0


def test_the_report_starts_with_the_verdict(worth):
    lines = worth("--html", "worth.html").stdout.splitlines()
    assert "The rules fail without `topper`" in lines[1]
    assert lines[3].startswith("`aim` is worth the most") and "`boast` is harmful" in lines[3]
    assert 'class="bar shift' in Path("worth.html").read_text(encoding="utf-8")


def test_an_action_that_tactics_never_take_is_not_called_useless(worth):
    useless, untried = worth("--runs", 500, "--json").data["verdict"].split("Never used, so not weighed")
    assert "`sulk`" in untried and "`sulk`" not in useless and "`pebble`" in useless


def test_a_fight_that_fails_with_every_option_is_told_with_its_replay(worth):
    result = worth("--set", "ann.hat=none")
    assert result.exit_code == 1 and "rulewright run fair.yaml --seed 1000000000" in result.stderr
