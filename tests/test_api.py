"""The Python API."""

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
