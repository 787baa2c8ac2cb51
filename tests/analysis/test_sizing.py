"""`--precision` and `--target`: how many fights are played, and what is then promised."""

import json

import numpy as np
import pytest
from jsonschema import Draft202012Validator

from checkout import ROOT
from measured_games import write_toss
from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.asking import Effort, MeasuringError
from rulewright.analysis.measuring.questions import simulate
from rulewright.analysis.measuring.stopping import Stopping
from rulewright.analysis.measuring.target import target
from rulewright.analysis.measuring.totals import Sums
from rulewright.encounters.encounter import Changes
from rulewright.reports.measuring import answers

SCHEMA = Draft202012Validator(json.loads((ROOT / "schemas/simulate.schema.json").read_text()))


@pytest.fixture
def call(write):
    return write_toss(write)


def coverage(gain, loss, precision, naive=False, trials=2000):
    """How often the interval at stopping holds the truth. With `loss`, it is that of a difference."""
    dice, hits = np.random.default_rng(1), 0
    for _ in range(trials):
        stopping, counts, last = Stopping(Effort(precision=precision)), np.zeros(3, int), []
        z = intervals.Z if naive else stopping.z
        for runs in stopping.stretches(last.copy):
            counts += dice.multinomial(len(runs), [gain, loss, 1 - gain - loss])
            pairs = Sums.of({1: int(counts[0]), -1: int(counts[1])})
            last[:] = [
                intervals.difference_of_chances(pairs, runs.stop, z)
                if loss
                else intervals.chance(pairs.count, runs.stop, z)
            ]
        hits += last[0].low <= gain - loss <= last[0].high
    return hits / trials


@pytest.mark.parametrize(
    ("gain", "loss", "precision"),
    [(0.5, 0, 5), (0.073, 0, 3), (0.06, 0.031, 2), (0.03, 0.001, 2)],
)
def test_intervals_still_cover_95_percent_when_the_results_say_when_to_stop(gain, loss, precision):
    assert coverage(gain, loss, precision) >= 0.95


def test_the_usual_intervals_would_not():
    assert coverage(0.073, 0, 3, naive=True) < 0.945


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_it_stops_soon_after_the_wins_are_that_precise_whatever_the_jobs(cli, call, command):
    words = [command, call, "--set", "edge=70", "--precision", 2, "--seed", 1, "--json"]
    one, two = (cli(*words, "--jobs", jobs).data for jobs in (1, 2))
    figures = (one["difference"] if command == "compare" else one["chances"]["wins"]).values()
    reach = max(abs(each[end] - each["estimate"]) for each in figures for end in ("low", "high"))
    assert one == two and 0.017 < reach <= 0.02 and one["precision"] == 2


def test_runs_is_then_the_most_and_it_says_so(cli, call):
    data = cli("simulate", call, "--precision", 1, "--runs", 300, "--json").data
    assert data["runs"] == 300 and "ran out at 300" in data["notes"][0]


@pytest.mark.parametrize(
    "ask", [simulate, lambda *given, **more: target(*given[:2], "heads", 50, given[2], **more)]
)
def test_a_watcher_can_have_the_report_so_far_and_stops_the_job_by_raising(call, ask):
    def watch(progress):
        assert answers.page(progress.so_far()) and progress.done <= progress.total
        if progress.done > 20:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        ask(call, Changes(settings=("edge=40..60..10",)), Effort(runs=10**8, jobs=1), watch=watch)


def test_a_target_finds_the_nearest_step_and_spends_little_on_the_others(cli, call, tmp_path):
    words = ["simulate", call, "--set", "edge=0..100..10", "--target", "heads=63%", "--seed", 1]
    data, other = (cli(*words, "--jobs", jobs, "--json").data for jobs in (1, 2))
    SCHEMA.validate(data)
    best, runs = data["best"], [each["runs"] for each in data["sweep"]]
    # Heads wins nine in ten of `edge` percent, and Ada is lost when tails wins.
    assert data == other and best["settings"] == {"edge": 70} and best["low"] < 0.63 < best["high"]
    assert best["losses"]["mean"] == best["wins"]["tails"] / 1000
    assert runs[7] == 1000 and max(runs[:3]) < 100 and data["played"] == sum(runs) < 11_000 / 2
    assert cli(*words, "--html", "t.html").stdout.splitlines()[2].startswith("The nearest to 63% is edge=70")
    assert "Wins for heads" in (tmp_path / "t.html").read_text(encoding="utf-8")


def test_a_target_that_no_step_comes_near_is_said_to_be_so(cli, call):
    result = cli("simulate", call, "--set", "edge=10..30..10", "--target", "heads=80", "--precision", 4)
    assert "edge=30" in result.stdout and "Every step is below the target" in result.stdout


def test_a_fault_in_a_step_that_outlasts_others_names_that_step(call):
    settings = ("edge=0..100..50", "fault=864")
    with pytest.raises(MeasuringError) as raised:
        target(call, Changes(settings=settings), "heads", 90, Effort(runs=20_000, seed=1, jobs=1))
    assert "edge=100" in raised.value.replay and raised.value.diagnostics


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--target heads=75", "give --set a range"),
        ("--set edge=1..3 --target head=75", "did you mean `heads`"),
        ("--set edge=1..3 --target heads=0.75", "write 75"),
        ("--set edge=1..3 --target heads=175", "0 to 100"),
        ("--set edge=1..3 --target 75", "SIDE=PERCENT"),
        ("--precision 0", "a precision is from"),
        ("--precision nan", "a precision is from"),
    ],
)
def test_what_makes_no_sense_is_refused_in_words(cli, call, words, said):
    result = cli("simulate", call, *words.split())
    assert result.exit_code == 2 and said in result.stderr
