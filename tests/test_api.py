"""The Python API."""

from pathlib import Path

import pytest

import rulewright


def test_a_seed_fixes_the_fight_and_none_is_picked_if_none_is_given():
    docks = rulewright.load("brawl/docks")
    picked = docks.run()
    assert docks.run(picked.seed) == picked
    assert len({tuple(docks.run(seed).story) for seed in range(5)}) == 5


def test_house_rules_and_settings_change_the_encounter():
    settings = {"armour": 21, "thug.count": 3, "thug_2.hp": 50, "ada.punch": "2d6"}
    result = rulewright.load("brawl/docks", house_rules=["splintered-shields"], settings=settings).run(1)
    assert (result.outcome, result.rounds, result.winners) == ("unfinished", 100, [])
    assert list(result.combatants) == ["ada", "thug_1", "thug_2", "thug_3"]
    assert result.combatants["thug_2"]["hp"] == 50
    assert {name: result.combatants["ada"][name] for name in ("punch", "shields", "standing", "side")} == {
        "punch": "2d6",
        "shields": 1,
        "standing": True,
        "side": "crew",
    }


def test_a_subscriber_hears_the_damage_that_was_done():
    heard = []
    result = rulewright.load("brawl/docks", settings={"ada.hp": 500}).run(3, on_event=heard.append)
    taken = [
        each.fields["amount"] for each in heard if each.name == "damage" and each.fields["target"] == "ada"
    ]
    assert taken and result.combatants["ada"]["hp"] == 500 - sum(taken)


def test_a_program_answers_questions_one_choice_at_a_time():
    asked = []

    def answer(question):
        asked.append((question.who, question.name, question.options))
        if question.name == "turn":
            return "strike" if question.who == "ada" else "pass"
        return "thug_2" if "thug_2" in question.options else None

    result = rulewright.load("brawl/docks", settings={"thug.hp": 5}).run(1, answer=answer)
    assert ("ada", "turn", ["strike", "pass"]) in asked and ("ada", "target", ["thug_1", "thug_2"]) in asked
    assert next(each for each in result.events if each.name == "strike").fields["target"] == "thug_2"
    assert result.winners == ["crew"] and result.combatants["ada"]["hp"] == 9


def test_an_illegal_answer_is_a_value_error_that_lists_the_legal_ones():
    with pytest.raises(ValueError, match="`strike`, `pass`"):
        rulewright.load("brawl/docks").run(1, answer=lambda question: "dance")


def test_a_fault_in_a_file_has_its_place(write):
    name = write("bad.yaml", "format: 1\nruleset: brawl\nsides: {a: {members: {b: {hpp: 1}}}}")
    with pytest.raises(rulewright.RulesError, match=r"bad.yaml:3:27: error\[unknown-field\]"):
        rulewright.load(name)


def test_simulate_gives_what_the_command_prints_and_flat_rows(cli):
    told = []
    data = rulewright.load("brawl/docks", settings={"ada.hp": 12}).simulate(
        200, seed=4, measures=["ada.hp"], on_progress=lambda *progress: told.append(progress)
    )
    rows, words = data.pop("rows"), ["--set", "ada.hp=12", "--measure", "ada.hp", "--runs", 200, "--seed", 4]
    assert type(data) is dict and data == cli("simulate", "brawl/docks", *words, "--json").data
    assert (rows[0]["figure"], rows[0]["side"], rows[0]["estimate"]) == (
        "wins",
        "crew",
        data["wins"]["crew"] / 200,
    )
    assert all(row.keys() == rows[0].keys() for row in rows) and told[-1] == (200, 200)
    assert {type(value) for row in rows for value in row.values()} <= {str, int, float, type(None)}


def test_a_range_is_swept_as_python_counts_it():
    data = rulewright.load("brawl/docks", settings={"thug.count": 9}).simulate(
        5, settings={"thug.count": range(1, 6, 2)}
    )
    assert {row["thug.count"] for row in data["rows"]} == {1, 3, 5}


def test_compare_starts_from_the_encounter_as_it_was_loaded(write):
    name = write("fight.yaml", "{format: 2, include: [brawl/docks]}")
    loaded = rulewright.load(name, house_rules=["splintered-shields"], settings={"armour": 10})
    Path(name).unlink()
    data = loaded.compare(100, without="splintered-shields", seed=1)
    assert data["base"]["wins"] == loaded.simulate(100, seed=1)["wins"]
    assert (
        data["changed"]["wins"]
        == rulewright.load("brawl/docks", settings={"armour": 10}).simulate(100, seed=1)["wins"]
    )
    assert data["rows"][0]["difference"] == data["difference"]["crew"]["estimate"]


def test_a_question_that_makes_no_sense_is_a_value_error_and_a_fault_has_its_replay():
    docks = rulewright.load("brawl/docks")
    for ask in (docks.compare, lambda: docks.simulate(0), lambda: docks.simulate(precision=-1)):
        with pytest.raises(ValueError):
            ask()
    with pytest.raises(rulewright.RulesError, match="rulewright run brawl/docks --seed"):
        docks.simulate(5, measures=["1 // (round - round)"])


def test_lint_gives_a_flat_record_for_each_finding(write):
    name = write("rule.yaml", "format: 2\nextends: brawl\noptions: {armour: {default: armor}}")
    (found,) = rulewright.lint(Path(name))
    assert (found["file"], found["line"], found["severity"]) == (name, 3, "error")
    assert {type(value) for value in found.values()} == {str, int} and rulewright.lint("brawl/docks") == []
