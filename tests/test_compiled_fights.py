"""Untraced fights take shortcuts. They must be the very fights that traced ones are."""

import ast
import re
from pathlib import Path

import pytest

from rulewright.compiler.layout import Mode
from rulewright.encounters.finding import shipped_encounters
from rulewright.encounters.loading import Changes, load_encounter
from rulewright.reports.record import plain
from rulewright.source import shipped

ENCOUNTERS = shipped_encounters()
SHOWCASES = [name for name, path in ENCOUNTERS.items() if path.parent.name == "encounters"]


def ending(fight, seed, rounds):
    fight.run(seed, rounds)
    things = [fight.encounter, *fight.sides, *fight.combatants]
    stored = [(each.id, [plain(each.stored(field.name)) for field in each.kind.stored]) for each in things]
    doses = [(dose.id, dose.f_duration) for who in fight.combatants for dose in who.doses]
    return fight.round, plain(fight.winners), stored, doses, fight.asking.dice.random()


def agree(encounter, seeds, rounds):
    quick, traced = (encounter.program(Mode(traced=traced)).fight() for traced in (False, True))
    for seed in seeds:
        assert ending(quick, seed, rounds) == ending(traced, seed, rounds), f"seed {seed}"
    counted = [rule.sort != "modifier" for rule in encounter.ruleset.rules]
    assert [n for n, c in zip(quick.fired, counted, strict=True) if c] == [
        n for n, c in zip(traced.fired, counted, strict=True) if c
    ]


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_traced_and_untraced_runs_agree(name):
    encounter = load_encounter(name)
    agree(encounter, range(10 if name in SHOWCASES else 1), min(encounter.rounds, 12))


@pytest.mark.parametrize("tactic", ["", "random"])
@pytest.mark.parametrize("name", SHOWCASES)
def test_they_agree_with_every_house_rule_at_once(name, tactic):
    game = name.partition("/")[0]
    settings = [f"{side.id}.tactic=random" for side in load_encounter(name).scene.sides if tactic]
    changes = Changes(tuple(f"{game}/{rule}" for rule in shipped.house_rules(game)), (), tuple(settings))
    agree(load_encounter(name, changes), range(6), 10)


def test_the_interpreter_knows_no_game():
    words = r"\b(hp|hit.?points|initiative|attacks?|damage|armou?r|morale|weapons?|warband|wfrp3|srd5)\b"
    for path in (Path(__file__).parent.parent / "interpreter").rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            text = getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None)
            if isinstance(node, ast.Constant) and node not in docstrings and path.parent.name != "cli":
                text = node.value
            assert not re.search(words, str(text).replace("_", " "), re.IGNORECASE), f"{path}:{node.lineno}"
