"""What every later release must keep: stored files with their results, and the public names.

The files in `frozen/` are never edited. To promise more names, run this file: it only ever adds.
"""

import dataclasses
import hashlib
import inspect
import json
import shutil
from pathlib import Path
from random import Random

import click
import pytest

import rulewright
from rulewright.cli.main import rulewright as commands
from rulewright.rules.loading import load_ruleset
from rulewright.source import shipped

FROZEN = Path(__file__).parent / "frozen"
NAMES = Path(__file__).parent / "public-names.txt"
RESULTS = json.loads((FROZEN / "results.json").read_text(encoding="utf-8"))
#: From the first release: how each showcase ended, and a digest of its events and rolls.
SHOWCASES = json.loads((FROZEN / "showcases.json").read_text(encoding="utf-8"))
#: Each later folder has, for each fight, the like ending; and for a saved game, its next question.
RECORDED = {
    f"{path.parent.name}/{name}": record
    for path in sorted(FROZEN.glob("*/recorded.json"))
    for name, record in json.loads(path.read_text(encoding="utf-8")).items()
}


def contains(now, then):
    """Results may gain keys, and nothing else may change."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and contains(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(contains, now, then))
    return now == then


@pytest.mark.parametrize("case", RESULTS)
def test_a_stored_encounter_gives_the_fight_that_it_always_gave(cli, case):
    name, *options = case.split()
    result = cli("run", FROZEN / name, *options, "--json")
    assert result.exit_code == 0, result.stderr
    rolls = [each["fields"]["result"] for each in result.data["events"] if each["event"].startswith("roll.")]
    assert contains({**result.data, "rolls": rolls}, RESULTS[case])


def outline(data):
    names = [each["event"] for each in data["events"]]
    rolls = [each["fields"]["result"] for each in data["events"] if each["event"].startswith("roll.")]
    digest = hashlib.sha256(json.dumps([names, rolls], sort_keys=True).encode()).hexdigest()[:16]
    return {**data, "events": len(names), "digest": digest}


@pytest.mark.parametrize("case", SHOWCASES, ids=lambda case: case[:60])
def test_a_format_1_encounter_plays_a_shipped_game_as_first_released(cli, case):
    assert contains(outline(cli("run", *case.split(), "--json").data), SHOWCASES[case])


@pytest.mark.parametrize("name", RECORDED)
def test_a_stored_fight_ends_as_its_release_recorded(cli, name):
    assert contains(outline(cli("run", FROZEN / name, "--json").data), RECORDED[name]["ending"])


@pytest.mark.parametrize("name", [name for name in RECORDED if "question" in RECORDED[name]])
def test_a_saved_game_waits_at_the_question_where_it_was_left(cli, tmp_path, name):
    shutil.copytree(FROZEN, tmp_path / "frozen")
    result = cli("play", tmp_path / "frozen" / name, input="quit\n")
    assert result.exit_code == 0, result.output
    assert RECORDED[name]["question"] in result.stdout


@pytest.mark.parametrize("name", ["last-stand-trial.yaml", "ambush.yaml"])
def test_stored_files_over_shipped_games_still_meet_their_expectations(cli, name):
    assert "1 passed" in cli("test", FROZEN / name).stdout


def test_a_saved_game_still_resumes(cli, write):
    for path in FROZEN.glob("*.yaml"):
        write(path.name, path.read_text(encoding="utf-8"))
    result = cli("play", "saved-game.yaml", input="status ada\nquit\n")
    assert result.exit_code == 0 and "Éowyn" in result.stdout


def test_each_die_is_one_draw_from_pythons_stable_stream():
    draws = Random(2 * 5)
    result = rulewright.load("brawl/five-a-side").run(5)
    rolled = [each.fields["result"] for each in result.events if each.name == "roll.initiative"]
    assert rolled[:10] == [int(draws.random() * 6) + 1 for _ in range(10)]


def api_names():
    for name in rulewright.__all__:
        exported = getattr(rulewright, name)
        yield f"python {name}"
        if dataclasses.is_dataclass(exported):
            yield from (f"python {name}.{field.name}" for field in dataclasses.fields(exported))
    methods = (getattr(rulewright.Encounter, name) for name in ("run", "simulate", "compare"))
    for function in (rulewright.load, rulewright.lint, *methods):
        parameters = inspect.signature(function).parameters
        yield from (f"python {function.__qualname__}({each})" for each in parameters if each != "self")


def command_names():
    context = click.Context(commands)
    for name in commands.list_commands(context):
        yield f"command {name}"
        options = [
            each for each in commands.get_command(context, name).params if isinstance(each, click.Option)
        ]
        yield from (f"command {name} {flag}" for option in options for flag in option.opts)


def keys_in(schema):
    for key, value in schema.items() if isinstance(schema, dict) else enumerate(schema):
        if key == "properties":
            yield from value
        if isinstance(value, dict | list):
            yield from keys_in(value)


def ruleset_names(game, format=2):
    ruleset = load_ruleset(game, format=format).ruleset
    for section in (
        "options",
        "types",
        "formulas",
        "tables",
        "conditions",
        "catalog",
        "tactics",
        "questions",
    ):
        yield from (f"{game} {section} {name}" for name in getattr(ruleset, section))
    for record in (*ruleset.kinds.values(), *ruleset.events.values()):
        yield f"{game} {record.name}"
        own = not getattr(record, "subject", "") or "." not in record.name
        yield from (f"{game} {record.name} {name}" for name in record.fields if own)
    yield from (f"{game} {rule.sort}s {rule.path}" for rule in ruleset.rules)
    yield from (f"{game} house-rule {name}" for name in shipped.house_rules(game))
    showcases = shipped.encounters(game).items()
    yield from (f"{game} encounter {name}" for name, path in showcases if path.parent.name == "encounters")


def public_names():
    names = {
        *api_names(),
        *command_names(),
        *(name for game in shipped.rulesets() for name in ruleset_names(game)),
    }
    for path in shipped.SCHEMAS.glob("*.json"):
        keys = keys_in(json.loads(path.read_text(encoding="utf-8")))
        names |= {f"key {path.name.partition('.')[0]} {key}" for key in keys}
    return names


def promised():
    """Each line is a heading and, after a colon, the last words of the names under it."""
    lines = [line.partition(": ") for line in NAMES.read_text(encoding="utf-8").splitlines()]
    return {f"{heading} {word}" for heading, _, words in lines for word in words.split()}


def test_every_promised_name_is_still_there():
    assert promised() and promised() - public_names() == set()


@pytest.mark.parametrize("game", shipped.rulesets())
def test_todays_game_has_every_name_of_format_1_so_that_house_rules_go_over_either(game):
    assert set(ruleset_names(game, format=1)) - set(ruleset_names(game)) == set()


def test_nothing_is_exported_and_no_flag_is_added_without_a_promise():
    assert {*api_names(), *command_names()} - promised() == set()


def test_every_command_has_an_example_in_its_help(cli):
    for name in commands.list_commands(None):
        assert f"  rulewright {name}" in cli(name, "--help").stdout.partition("Example")[2], name


if __name__ == "__main__":
    headings = {}
    for each in sorted(promised() | public_names()):
        heading, _, word = each.rpartition(" ")
        headings.setdefault(heading, []).append(word)
    NAMES.write_text(
        "".join(f"{key}: {' '.join(words)}\n" for key, words in headings.items()), encoding="utf-8"
    )
