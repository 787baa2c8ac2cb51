"""A day: several fights, with what lasts."""

import csv
import io
import json
import pickle
from math import sqrt

import pytest
from jsonschema import Draft202012Validator

import rulewright
from checkout import ROOT
from planted_games import ring
from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.measuring.day import day
from rulewright.analysis.measuring.jobs import Snapshot
from rulewright.analysis.measuring.legs import DayJob
from rulewright.compiler.runtime import CompiledFight, HandOver
from rulewright.encounters.encounter import Changes
from rulewright.play.loading import open_game

SCHEMA = Draft202012Validator(json.loads((ROOT / "schemas/simulate.schema.json").read_text()))
#: In each fight, each of the first side loses 1 vigour on the toss of a coin. It wins if any has some left.
TRIALS = """
format: 2
name: trials
kinds:
  combatant:
    vigour: {type: int, default: 2}
    knack: {type: int, default: 1d100}
    mood: int
    bleeding: int
    charms: list of charm
    friend: combatant
  charm: {power: int}
  side:
    size: {type: int, default: count(self.members)}
conditions:
  cursed: {again: stack, fields: {depth: int}}
catalog:
  imp: {kind: combatant, vigour: 50}
  ward:
    kind: charm
    modifiers:
      warded: {field: combatant.mood, add: this.power}
events:
  rest:
    fields: {who: combatant, amount: {type: int, default: 1}}
    effects: [add: {who.vigour: amount}]
  feast:
    effects: [{for: who, in: combatants, do: [add: {who.vigour: 10}]}]
  bleed:
    fields: {who: combatant}
    effects: [subtract: {who.vigour: 1, who.bleeding: 1}]
  spoils:
    fields: {who: combatant}
    effects:
      - {spawn: ward, with: {power: 3}, as: found}
      - add: {who.charms: found}
      - {apply: cursed, to: who, with: {depth: 4}}
      - {spawn: imp, side: who.side, with: {knack: 7}}
phases:
  round:
    effects:
      - for: who
        in: first(sides).members
        do: [subtract: {who.vigour: 1d2 - 1}, add: {who.mood: 1}]
      - end: first(sides) if any(first(sides).members, it.vigour > 0) else last(sides)
report:
  states: {well: self.vigour > 0}
  settle: {bleed: self.bleeding > 0}
  survives: self.vigour > 0
  lasting: [vigour]
"""


@pytest.fixture
def trial(write):
    def written(members="ada: {}", name="trial.yaml", rules=TRIALS, more=""):
        write("trials.yaml", rules)
        sides = f"us: {{members: {{{members}}}}}, " * bool(members) + "them: {members: {foe: {}}}"
        return write(name, f"format: 2\nruleset: trials.yaml\n{more}\nsides: {{{sides}}}")

    return written


def ask(cli, *words, runs=1000):
    result = cli("simulate", *words, "--side", "us", "--runs", runs, "--seed", 1, "--jobs", 1, "--json")
    assert result.exit_code == 0, result.stderr
    SCHEMA.validate(result.data)
    return result.data


def near(figure, chance, runs=1000):
    return abs(figure["estimate"] - chance) <= 4 * sqrt(chance * (1 - chance) / runs)


def means(data, text):
    return [each["measures"][text]["mean"] for each in data["fights"]]


def test_wounds_add_up_and_the_day_ends_where_the_sums_say(cli, trial):
    data = ask(cli, *[trial()] * 3)
    assert all(map(near, (each["through"] for each in data["fights"]), (1, 3 / 4, 1 / 2)))
    assert all(map(near, (each["falls"] for each in data["fights"]), (0, 1 / 4, 1 / 4)))
    assert data["through"] == data["fights"][-1]["through"] == data["combatants"][0]["through"]
    first, second, _ = data["fights"]
    assert first["arrives"] == {"members": 1, "vigour": 2} and second["arrives_to_fall"]["vigour"] == 1
    assert second["arrives"]["vigour"] == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize(
    ("between", "chance"),
    [("rest", 1 / 2), ("none,rest", 1 / 4), ("rest,none", 3 / 8), ("rest amount=0", 1 / 8), ("feast", 1 / 2)],
)
def test_the_event_between_is_run_for_the_survivors_only(cli, trial, between, chance):
    words = [f"--between={each}" for each in between.split(",")]
    assert near(ask(cli, *[trial("ada: {vigour: 1}")] * 3, *words)["through"], chance)


def test_the_dying_are_settled_before_anybody_is_counted_or_rests(cli, trial):
    data = ask(cli, *[trial("ada: {vigour: 2, bleeding: 1}")] * 2, "--between", "rest amount=9")
    assert near(data["fights"][0]["through"], 1 / 2) and data["fights"][1]["arrives"]["vigour"] == 10


def test_the_dead_are_not_in_the_next_fight_and_nobody_refers_to_them(cli, trial):
    name = trial("ada: {vigour: 50, friend: bo}, bo: {vigour: 0}")
    measures = ["us.size", "count(combatants)", "ada.friend == none"]
    data = ask(cli, name, name, name, *(f"--measure={each}" for each in measures), runs=20)
    assert [means(data, each) for each in measures] == [[2, 1, 1], [3, 2, 2], [0, 1, 1]]


def test_what_was_rolled_is_kept_and_what_does_not_last_starts_afresh(cli, trial):
    data = ask(cli, *[trial("ada: {vigour: 50}")] * 3, "--measure=ada.knack", "--measure=ada.mood", runs=20)
    assert len(set(means(data, "ada.knack"))) == 1 and means(data, "ada.mood") == [1, 1, 1]


@pytest.mark.parametrize("compiled", [True, False])
def test_without_a_list_all_lasts_with_things_conditions_and_reinforcements(
    cli, trial, monkeypatch, compiled
):
    def refuse(*_):
        raise HandOver

    if not compiled:
        monkeypatch.setattr(CompiledFight, "run", refuse)
    name = trial("ada: {vigour: 50}", rules=TRIALS.replace("  lasting: [vigour]\n", ""))
    measures = [
        "count(ada.charms)",
        "sum(doses(ada, cursed), it.depth)",
        "count(us.members, it.knack == 7 and it != ada)",
    ]
    measures.append("ada.mood")
    data = ask(
        cli,
        *[name] * 3,
        "--between=spoils",
        "--between=none",
        *(f"--measure={each}" for each in measures),
        runs=3,
    )
    assert [means(data, each) for each in measures] == [[0, 1, 1], [0, 4, 4], [0, 1, 1], [1, 5, 6]]


def test_a_later_fight_may_leave_the_side_out_or_add_to_it_and_takes_its_own_settings(cli, trial):
    own = "catalog: {giant: {kind: combatant, vigour: 90}}"
    names = trial("ada: {from: giant}", more=own), trial("", "b.yaml"), trial("guide: {}", "c.yaml")
    data = ask(cli, *names, "--set", "guide.vigour=900", runs=50)
    assert [each["arrives"]["members"] for each in data["fights"]] == [1, 1, 2]
    assert data["fights"][2]["arrives"]["vigour"] == pytest.approx(989, abs=0.5)
    assert data["notes"] == ["In fight 3, us is joined by Guide."]


@pytest.mark.parametrize(
    ("first", "side", "foes", "rules"),
    [
        (
            "warband/skirmish",
            "squad",
            "zealot: {from: cult_zealot, count: 3, at: [40, 0]}",
            ("warband/usage-die",),
        ),
        ("wfrp3/robber-knight", "party", "wolf: {from: wolf, count: 2, at: 1}", ()),
    ],
)
def test_it_is_the_fight_that_the_survivors_of_play_would_have(write, tmp_path, first, side, foes, rules):
    head = f"format: 1\nruleset: {first.partition('/')[0]}\nsides: {{foes: {{members: {{{foes}}}}}}}\n"
    write("next.yaml", head)
    write("by-hand.yaml", head + "include: [party.yaml]")
    write("first.yaml", f"format: 1\ninclude: [{first}]")
    data = day(["first.yaml", "next.yaml"], Changes(rules), side, effort=Effort(runs=2, seed=0, jobs=1))
    rounds, lost = [], []
    for seed in range(2):
        game = open_game("first.yaml", Changes(rules), seed, sides=(side,))
        while game.pending:
            game.auto()
        if [each.id for each in game.fight.winners] == [side]:
            write("party.yaml", game.survivors.written(game.saved, tmp_path / "party.yaml")[0])
            result = rulewright.load("by-hand.yaml", house_rules=rules).run(seed + 2**57)
            rounds.append(result.rounds)
            lost.append(
                sum(
                    each["side"] == side and each["status"] in ("down", "dead")
                    for each in result.combatants.values()
                )
            )
    later = data["fights"][1]
    assert later["reached"] == len(rounds) > 0
    assert [later[key]["mean"] for key in ("rounds", "losses")] == [
        sum(each) / len(each) for each in (rounds, lost)
    ]


@pytest.mark.parametrize(("format", "between"), [(1, "none"), (2, "short_rest")])
def test_a_hero_of_srd5_makes_death_saves_until_stable_awake_or_dead(write, format, between):
    party = "party: {members: {ada: {from: fighter}, bo: {from: fighter, hp: 0}}}"
    name = write("over.yaml", f"{{format: {format}, ruleset: srd5, sides: {{{party}}}}}")
    data = day([name, name], Changes(), "party", [between], Effort(runs=30, seed=1, jobs=1))
    # Left alone, 40.5% die. Ada may give first aid once, at 55% at the most.
    losses = data["fights"][0]["losses"]
    assert losses["low"] < 0.405 and losses["high"] > 0.45 * 0.405
    assert data["combatants"][1]["states"]["dying"]["estimate"] == 0


def test_on_a_map_each_takes_the_place_that_the_later_fight_gives_or_one_beside_it(cli, write):
    def room(name, sketch, more=""):
        sides = f"{{us: {{members: {{vex: {{from: squad_sergeant, at: V}}, {more}}}}}}}"
        return write(name, f"format: 2\nruleset: warband\nmap: {{sketch: '{sketch}'}}\nsides: {sides}")

    names = room("a.yaml", "V.K..", "kit: {from: line_trooper, at: K}"), room("b.yaml", "##..V")
    data = ask(cli, *names, "--measure=vex.at.x", "--measure=kit.at.x", runs=2)
    assert (means(data, "vex.at.x"), means(data, "kit.at.x")) == ([2.5, 22.5], [12.5, 17.5])


def test_a_house_rule_comes_along_only_if_the_side_needs_it(cli, trial, write):
    write(
        "scars.yaml",
        "{format: 2, kinds: {combatant: {scars: int}}, report: {lasting: [inherited, scars]}}",
    )
    write("gloom.yaml", "{format: 2, modifiers: {gloom: {field: combatant.knack, set: 0}}}")
    names = (
        trial("ada: {knack: 5, scars: 1}", more="house_rules: [scars.yaml, gloom.yaml]"),
        trial("", "b.yaml"),
    )
    data = ask(cli, *names, "--measure=ada.scars", "--measure=ada.knack", runs=5)
    assert (means(data, "ada.scars"), means(data, "ada.knack")) == ([1, 1], [0, 5])


def test_a_day_travels_to_a_worker_with_its_files(trial, tmp_path):
    job = DayJob([trial()] * 2, Changes(), "us", ["rest"], (), Snapshot())
    here = job.play(range(50)).arms
    for path in tmp_path.glob("*.yaml"):
        path.unlink()
    assert pickle.loads(pickle.dumps(job)).play(range(50)).arms == here


def test_the_result_is_the_same_for_any_jobs_and_is_told_in_every_form(cli, trial, tmp_path):
    words = ["simulate", *[trial()] * 3, "--side", "us", "--seed", 3, "--precision", 8]
    one, two = (cli(*words, "--jobs", jobs, "--json").data for jobs in (1, 2))
    assert one == two and one["through"]["high"] - one["through"]["estimate"] <= 0.08
    assert one["verdict"] in cli(*words, "--html", "day.html").stdout.splitlines()[2]
    assert "How worn it is" in (tmp_path / "day.html").read_text(encoding="utf-8")
    rows = [
        row for row in csv.DictReader(io.StringIO(cli(*words, "--csv").stdout)) if row["figure"] == "through"
    ]
    assert float(rows[-1]["estimate"]) == one["through"]["estimate"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "give --side"),
        (["--side", "uss"], "did you mean `us`"),
        (["--side", "us", "--between", "rets"], "did you mean `rest`"),
        (["--side", "us", "--between", "rest amont=2"], "did you mean `amount`"),
        (["--side", "us", "--between", "rest", "--between", "rest"], "1 gap between"),
        (["--side", "us", "--set", "ada.vigour=1..3"], "not a range"),
        (["--side", "us", "--set", "nobody.vigour=1"], "no member `nobody`"),
        (["--side", "us", "--between", "rest amount=1 // self.bleeding"], "Day 1 of seed"),
        (["brawl/docks", "--side", "us"], "one game"),
    ],
)
def test_a_day_that_makes_no_sense_is_refused_in_words(cli, trial, words, said):
    result = cli("simulate", trial(), trial(), *words)
    assert result.exit_code in (1, 2) and said in result.stderr


@pytest.mark.parametrize(("rules", "notes"), [("", 1), ("report: {survives: self.up}", 0)])
def test_a_day_says_so_if_the_rules_let_the_fallen_go_on(write, rules, notes):
    data = day([ring(write, rules)] * 2, Changes(), "red", effort=Effort(5, seed=1, jobs=1))
    assert ["`survives: self.up`" in each for each in data["notes"]] == [True] * notes
