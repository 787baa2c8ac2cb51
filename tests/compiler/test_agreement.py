"""Compiled fights must be the very fights that the engine plays."""

import ast
import re

import pytest

from agreement import agree
from checkout import ROOT
from compare_backends import compare
from rulewright.compiler.writer import PASSES
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.source import shipped

ENCOUNTERS = shipped.named(shipped.encounters)
SHOWCASES = [name for name, path in ENCOUNTERS.items() if path.parent.name == "encounters"]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.exhaustive if place % 12 and name not in SHOWCASES else ())
        for place, name in enumerate(ENCOUNTERS)
    ],
)
def test_they_agree_on_every_shipped_encounter(name):
    encounter = load_encounter(name, Changes(on_demand=True))
    agree(encounter, range(1), min(encounter.rounds, 8 if name in SHOWCASES else 2))


@pytest.mark.parametrize("name", SHOWCASES)
def test_they_agree_with_every_house_rule_at_once_and_one_side_at_random(name):
    game, cast = name.partition("/")[0], load_encounter(name, Changes(on_demand=True))
    rules = tuple(f"{game}/{rule}" for rule in shipped.house_rules(game))
    changes = Changes(rules, settings=(f"{cast.scene.sides[0].id}.tactic=random",), on_demand=True)
    agree(load_encounter(name, changes), range(3 if cast.format == 1 else 1), 5)


@pytest.mark.parametrize("off", PASSES)
@pytest.mark.parametrize("name", ["warband/skirmish", "srd5/the-crypt"])
def test_no_pass_needs_another(name, off):
    agree(load_encounter(name), range(1), 4, [each for each in PASSES if each != off])


def test_they_agree_on_drawn_rulesets():
    counts = compare(40, first_seed=1, fights=3)
    assert counts["alike"] > 60
    assert counts["unneeded fault"] < 6


@pytest.mark.parametrize(
    "effect", ["add: {actor.hp: 7}", "let: {more: actor.hp + 7}", "subtract: {actor.hp: -7}"]
)
def test_a_sum_past_the_limit_stops_run_and_simulate_alike(cli, stage, effect):
    name = stage.file(f"triggers: {{grow: {{after: turn, effects: [{effect}]}}}}", bo=f"{{hp: {10**18 - 3}}}")
    for command in (["run"], ["simulate", "--runs", 2, "--jobs", 1]):
        result = cli(*command, name)
        assert result.exit_code == 1
        assert "rules.yaml:4:" in result.stderr
        assert "10^18" in result.stderr


def test_the_interpreter_knows_no_game():
    words = r"\b(hp|hit.?points|initiative|attacks?|damage|armou?r|morale|weapons?|warband|wfrp3|srd5)\b"
    for path in (each for each in (ROOT / "interpreter").rglob("*.py") if "importers" not in each.parts):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            text = getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None)
            if isinstance(node, ast.Constant) and node not in docstrings and path.parent.name != "cli":
                text = node.value
            assert not re.search(words, str(text).replace("_", " "), re.IGNORECASE), f"{path}:{node.lineno}"


DICE = "triggers: {cast: {after: turn, effects: [add: {encounter.log: 1d1000}]}}"
FOES = "combatants where it.hp > 50"
CORNERS = {
    "a phase that is switched off still shuffles": f"""
        phases: {{chaos: {{follows: turn, for: who, in: shuffled(combatants), when: 1 > 2}}}}
        {DICE}""",
    "a trigger that is switched off still shuffles": """
        triggers:
          chaos: {before: turn, for: who, in: shuffled(combatants), when: 1 > 2, effects: [emit: note]}
          cast: {after: turn, effects: [add: {encounter.log: 1d1000}]}""",
    "an action that is not on offer is not scored": f"""
        actions: {{hunt: {{phase: turn, choose: {{prey: {FOES}}}, prefer: 10 / count({FOES})}}}}""",
    "an option is rolled though no rule reads it": f"""
        options: {{luck: {{type: int, default: 1d6}}}}
        modifiers: {{lucky: {{field: combatant.hp, add: options.luck}}}}
        {DICE}""",
    "a starting value sees those who were set up before": """
        conditions: {ready: {}}
        kinds: {combatant: {rank: {type: int, default: "count(combatants where has(it, ready))"}}}""",
    "of two things that bring an action, the first is used": """
        catalog:
          wand:
            kind: item
            actions: {zap: {phase: turn, prefer: actor.hp > 0, effects: [add: {this.power: 1}]}}
        kinds: {combatant: {gear: {type: list of item, default: [wand, wand]}}}
        triggers: {t: {after: turn, effects: [add: {encounter.log: first(actor.gear).power}]}}""",
    "a newcomer does not hear of its own coming": """
        catalog:
          wolf: {kind: combatant, triggers: {t: {before: spawn.combatant, when: thing == bearer,
                                                 effects: [add: {encounter.log: 1}]}}}
        triggers: {call: {after: round, effects: [{spawn: wolf, side: first(sides)}]}}""",
}


@pytest.mark.parametrize("corner", CORNERS)
def test_they_agree_in_the_corners(stage, corner):
    ready = "{conditions: [ready]}" if "ready" in CORNERS[corner] else "{}"
    agree(
        load_encounter(stage.file(CORNERS[corner], bo=ready, rounds=2)),
        range(2),
        2,
    )


def test_each_fight_starts_afresh_whatever_the_last_one_did(stage):
    rules = """
        kinds: {item: {uses: {type: int, default: 3}}}
        options: {spare: {type: item, default: wand}}
        conditions: {ready: {duration: 2, ticks: {after: round}, fields: {charge: int}}, sore: {}}
        catalog:
          wand: {kind: item, modifiers: {glow: {field: combatant.hp, add: 1}}}
          wolf: {kind: combatant}
        triggers:
          wear:
            after: turn
            limit: {times: 4}
            effects:
              - {for: thing, in: "actor.gear + [options.spare]", do: [subtract: {thing.uses: 1d2}]}
              - for: dose
                in: doses(actor, ready)
                do: [add: {dose.charge: 1}, add: {encounter.log: dose.charge}]
              - {if: 1d2 == 1, then: [set: {actor.gear: []}, {apply: sore, to: actor}]}
              - add: {encounter.log: "[options.spare.uses, actor.hp, count(actor.side.members)]"}
              - {if: 1d3 == 1, then: [{spawn: wolf, side: actor.side}]}
              - {later: round, do: [subtract: {actor.hp: 1d10}]}
              - add: {encounter.log: "count(combatants where it.side != actor.side and not has(it, sore))"}
    """
    name = stage.file(rules, bo="{conditions: [ready], gear: [wand, wand]}", rounds=2)
    agree(load_encounter(name), range(250), 2)
    stage.holds("count(history.turn) == 3")


@pytest.mark.parametrize(
    "score",
    [
        "-distance(actor.at, it.at)",
        "(5 if it.hp > 9 else -2.5) - distance(actor.at, it.at)",
        "-distance(actor.at, it.at) if it.hp > 9 else -3",
    ],
)
def test_they_agree_on_the_best_of_near_and_far(stage, score):
    rules = f"""
        kinds: {{combatant: {{at: point}}}}
        actions:
          point:
            phase: turn
            choose: {{whom: {{from: combatants where it != actor, prefer: "{score}"}}}}
            effects:
              - add: {{encounter.seen: whom}}
              - set: {{whom.hp: 8 + 1d2, actor.at: "[1d8 + 1d4 * 0.0000004, 0]"}}
    """
    agree(load_encounter(stage.file(rules, ada="{count: 6}", rounds=5)), range(20), 5)


def test_an_instead_does_not_catch_the_action_that_it_emits(stage):
    rules = """
        actions: {jab: {phase: turn, choose: {n: range(2)}, effects: [{emit: note, with: {n: n}}]}}
        triggers: {again: {instead: jab, effects: [{emit: jab, with: {actor: actor}}]}}
    """
    stage.holds("encounter.log == [1, 1, 1]", rules=rules)


@pytest.mark.parametrize("passes", ["2", "12"])
def test_short_loops_that_multiply_through_events_are_refused_in_simulate(cli, stage, passes):
    rules = """
        events:
          echo:
            fields: {n: int}
            effects: {if: n < 6, then: {repeat: FEW, do: {emit: echo, with: {n: n + 1}}}}
        triggers: {shout: {after: round, effects: {repeat: 10000, do: {repeat: 9, do: [emit: echo]}}}}
    """.replace("FEW", passes)
    result = cli("simulate", stage.file(rules), "--runs", 2, "--jobs", 1)
    assert result.exit_code == 1
    assert "limit on work" in result.stderr
