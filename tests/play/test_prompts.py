"""What `play` tells people as it asks, and events as commands."""

import re
from pathlib import Path

import pytest

from duel import DUEL, YARD

MORE = """
    format: 1
    report: {fields: [hp], position: at, states: {up: self.hp > 0, out: self.hp == 0}}
    formulas:
      living: {of: {among: list of combatant}, value: among where it.hp > 0}
    events:
      blast:
        fields: {target: combatant, amount: int, spot: point, cry: text}
        effects: [subtract: {target.hp: amount}, say: "Blast at {spot}: {cry}"]
      str: {effects: [say: Never.]}
      point_out: {effects: [{choose: foe, by: first(combatants), from: living(combatants)}]}
      wonder: {effects: [{choose: sure, by: first(combatants), type: bool}]}
"""


@pytest.fixture
def told(cli, write):
    write("duel.yaml", DUEL)
    write("yard.yaml", YARD)
    write("more.yaml", MORE)

    def typing(*lines, words=("--side", "home")):
        typed = "".join(f"{line}\n" for line in lines)
        result = cli("play", "yard.yaml", "--with", "more.yaml", *words, input=typed)
        assert not result.stderr
        return result.stdout

    return typing


@pytest.mark.parametrize(
    "line",
    [
        "blast bo 3 1 2 'look out'",
        'emit blast Bo (1 + 2) [1, 2] "look out"',
        "/blast amount=3 cry='look out' bo spot=[1,2]",
    ],
)
def test_an_event_is_a_command_with_its_fields_in_order_or_by_name(told, cli, line):
    assert "Blast at [1, 2]: look out" in told(line, "pass", "pass", "pass")
    assert cli("run", "yard-game.yaml", "--json").data["combatants"]["bo"]["hp"] == 7


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("wound bo 3", "`wound TARGET`"),
        ("blast bo amont=3", "did you mean `amount`"),
        ("emit blost bo", "did you mean `blast`"),
        ("wound zed", "That cannot be done"),
        ("str", "could be `strike`, `stride`"),
    ],
)
def test_a_mistyped_event_is_explained_and_an_answer_goes_before_an_event(told, line, why):
    assert why in told(line)
    assert "gm" not in Path("yard-game.yaml").read_text()


def test_the_rules_react_to_a_typed_event(cli, write):
    text = cli("play", "brawl/docks", "--seed", 3, input="damage thug 1 20\nstatus\n").stdout
    assert re.search(r"Thug 1 +down", text)


def test_a_typed_event_finds_a_thing_in_the_hands_of_whoever_it_names(cli, write):
    sides = "{a: {members: {al: {from: line_trooper}}}, b: {members: {bo: {at: [9, 9]}}}}"
    write("pair.yaml", f"{{format: 1, ruleset: warband, seed: 1, sides: {sides}}}")
    assert "Al's rifle hits Bo for 2" in cli("play", "pair.yaml", input="damage bo 2 al rifle\n").stdout


def test_help_lists_the_events_and_their_fields(told):
    text = told("help", "help blast")
    assert "The events: wound, blast" in text
    assert "blast TARGET AMOUNT SPOT CRY" in text


def test_that_no_rule_hears_a_direct_change_is_said_once(told):
    assert told("subtract bo.hp 1", "set bo.hp 2").count("No rule hears") == 1
    assert "No rule hears" not in told("set bo.hip 1", "wound bo")


def test_a_newcomer_and_the_status_say_where_people_stand(told):
    text = told("spawn wolf away at=[10,5] hp=2", "status")
    assert "brings in Wolf 1 for away (at [10, 5])" in text
    assert re.search(r"Wolf 1 +up +hp 2, at \[10, 5\]", text)


def test_an_optional_trigger_shows_its_cost_and_what_there_is_to_pay_from(told):
    text = told("wound ann", "maybe", words=("--set", "ann.ward=3"))
    assert re.search(r"Costs 1 of Annika's ward \(now 3\).\n +1 +yes\n +2 +no", text)
    assert "type yes or no" in text


def test_a_choice_of_yes_or_no_lists_both(told):
    assert re.search(r"sure\?\n.*\n +1 +yes\n +2 +no", told("wonder", "2"))
    assert "sure: false" in Path("yard-game.yaml").read_text().replace('"', "")


@pytest.mark.parametrize("lines", [["strike wolf 1"], ["strike", "Wolf 1"], ["point_out", "wolf 1"]])
def test_an_illegal_target_is_told_with_the_test_that_it_fails(told, lines):
    text = told("spawn wolf away 2", "set wolf_1.hp 0", *lines)
    assert "`it.hp > 0` is false for Wolf 1 (it.hp is 0)" in text
    assert "Wolf 1: out, hp 0" in text


@pytest.mark.parametrize(
    ("line", "what"),
    [
        ("pass", "Annika's turn: pass"),
        ("strike", "strike"),
        ("auto", "`auto` in round 1"),
        ("subtract bo.hp 2", "the GM's hand, `subtract: {bo.hp: 2}`"),
    ],
)
def test_undo_says_what_it_took_back(told, line, what):
    assert f"Took back {what}." in told(line, "undo")


def test_a_number_goes_to_the_first_field_that_can_be_one(told, write):
    burn = "{fields: {target: combatant, source: combatant, amount: int, how: {one_of: [hot, cold]}}"
    write(
        "burn.yaml", f"format: 1\nevents:\n  burn: {burn}, effects: [say: '{{target}} {{amount}} {{how}}']}}"
    )
    assert "Bo 5 cold" in told("burn bo 5 cold", words=("--with", "burn.yaml"))


def test_a_roll_says_which_bonus_is_in_it_and_an_event_of_its_name_is_still_a_command(told, write):
    write("aim.yaml", "{format: 1, events: {aim: {effects: [{roll: luck, dice: 1d6}, say: Aimed.]}}}")
    text = told("strike bo", "aim", "3", words=("--real-dice", "--with", "aim.yaml"))
    assert re.search(
        "the total with the \\+4 and no other.*dice show, without any bonus.*Aimed", text, re.DOTALL
    )


def test_doses_are_counted(told, write):
    write("tired.yaml", "{format: 1, conditions: {tired: {again: stack}}}")
    text = told(*["apply tired to ann"] * 3, words=("--with", "tired.yaml"))
    assert "Annika: turn?  (hp 10, tired (3 doses)" in text


def test_a_thing_is_shown_by_its_name_answers_to_it_and_keeps_it(cli, write):
    gear = "[{from: pistol, name: Old Faithful}, {from: pistol, name: Widowmaker, damage: 1d10}]"
    sides = (
        f"{{a: {{members: {{vex: {{gear: {gear}}}}}}}, b: {{members: {{grub: {{hp: 99, at: [30, 0]}}}}}}}}"
    )
    write("pair.yaml", f"{{format: 1, ruleset: warband, seed: 1, sides: {sides}}}")
    typed = "no\nfire\nold faith\nquit\n"
    text = cli("play", "pair.yaml", "--side", "a", "--save", "party.yaml", input=typed).stdout
    assert "suggestion: fire (weapon: Widowmaker" in text
    assert re.search(r"pistol +Old Faithful.*\n.*pistol#2 +Widowmaker", text)
    assert "Vex's Old Faithful" in text
    assert "name: Widowmaker" in Path("party.yaml").read_text()


def test_one_word_of_a_name_is_enough_where_only_one_has_it(cli, write):
    foes = "{boss: {name: The Hollow Abbot, hp: 50}, pup: {name: Tomb Hound}, cur: {name: Old Hound}}"
    sides = f"{{crew: {{members: {{ada: {{}}}}}}, foes: {{tactic: idle, members: {foes}}}}}"
    name = write("crypt.yaml", f"format: 2\nruleset: brawl\nseed: 1\nsides: {sides}")
    told = cli(
        "play", name, "--side", "crew", input="damage abbot 3\nstrike hound\nstrike abbot\nquit\n"
    ).output
    assert "The Hollow Abbot takes 3" in told
    assert "`hound` could be `pup`, `cur`" in told
    assert "hits The Hollow Abbot" in told or "misses The Hollow Abbot" in told
