"""Hints for what newcomers write first."""

import pytest

RULES = """
    kinds: {combatant: {at: point, mood: {one_of: [calm, wild]}}, side: {heroes: bool}}
    conditions: {pinned: {}}
    catalog: {rope: {kind: item}}
"""


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("ada is pinned", "has(ada, pinned)"),
        ("ada is wild", "ada.mood == wild"),
        ("distance(ada, bo.at) > 5", "ada.at"),
        ("ada.heroes", "side.heroes"),
        ("ada.pinned", "has(ada, pinned)"),
        ("pinned", "has(WHO, pinned)"),
        ("ada.side is heroes", "ada.side.heroes"),
        ("rope.power > 0", "first(LIST, it is rope)"),
    ],
)
def test_a_wrong_guess_gets_the_spelling_that_works(stage, typed, hint):
    stage.fails(hint, rules=RULES, expect=[typed])


@pytest.mark.parametrize(
    ("rule", "hint"),
    [
        ("effects: [emit: save, {if: passed, then: [say: Saved]}]", "`outcome.passed`"),
        ("effects: [emit: save, {if: save.passed, then: [say: Saved]}]", "`as: outcome`"),
        ("effects: [emit: save, {if: during.save.passed, then: [cancel]}]", "name its `emit` with `as`"),
        ("effects: [save: 12]", "`emit: save`"),
        ("limit: twice, effects: [emit: save]", "write a number: 2"),
    ],
)
def test_a_wrong_guess_in_a_trigger_gets_the_spelling_that_works(cli, write, rule, hint):
    events = "events: {save: {fields: {passed: bool}}}"
    write("x.yaml", f"format: 2\nextends: brawl\n{events}\ntriggers: {{brace: {{before: round, {rule}}}}}")
    assert hint in cli("run", "brawl/docks", "--with", "x.yaml").stderr


def test_several_answers_to_one_roll_suggest_faces(stage):
    more = "script: {opening: {gm: {luck: [3, 17]}}}"
    stage.fails("luck: {faces: [...]}", do="- {roll: luck, dice: 2d20kh1}", more=more)


def test_a_comparison_starts_by_saying_that_the_new_rule_never_fired(cli, write):
    write("rare.yaml", "format: 1\nextends: brawl\ntriggers: {rare: {after: damage, when: amount > 99}}")
    result = cli("compare", "brawl/docks", "--with", "rare.yaml", "--runs", 20, "--json")
    assert result.data["verdict"].startswith("`rare` never fired")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("simulate brawl/docks --set thug.count=2-6", "thug.count=2..6"),
        ("compare brawl/docks --set ada.hp=2-6", "ada.hp=2..6"),
        ("run brawl/docks --set thug.count=2-6", "`2..6`"),
        ("run brawl/docks --with a,b", "--with a --with b"),
        ("play brawl/docks --side crew,gm", "--side crew --side gm"),
        ("run brawl/docks --set ada.hp=2,thug.hp=3", "--set ada.hp=2 --set thug.hp=3"),
        ("run my game/party.yaml", '"my game/party.yaml"'),
        ("run brawl/docks --html my game/new.html", '"my game/new.html"'),
        ("run brawl/docks --html a b.html", "Put quotes around"),
        ("run party.yaml", "a file that includes it: `gate.yaml`"),
        ("run lone.yaml", "this is a part"),
    ],
)
def test_a_slip_on_the_command_line_gets_what_works(cli, write, typed, hint):
    for name in ("party.yaml", "lone.yaml", "my game/party.yaml"):
        write(name, "sides: {a: {members: {b: {}}}}")
    write("gate.yaml", "{format: 1, ruleset: brawl, include: [party.yaml]}")
    result = cli(*typed.split())
    assert result.exit_code
    assert hint in result.stderr


@pytest.mark.parametrize("unseen", "\u200b\u200c\u200d\u2060\ufeff\xad")
def test_characters_of_no_width_are_dropped_and_faults_keep_their_columns(cli, write, unseen):
    family = "\U0001f469\u200d\U0001f467"
    sides = f"sides: {{a: {{members: {{b: {{h~p: 3 +~ 4, name: {family}}}}}}}}}"
    text = f"format: 1\nruleset: brawl\n~{sides}\nexpect:\n- b.h~p == 7".replace("~", unseen)
    assert cli("run", write("x.yaml", text), "--json").data["combatants"]["b"]["name"] == family
    assert cli("run", "x.yaml").exit_code == 0
    assert "x.yaml:5:12" in cli("run", write("x.yaml", text.replace("== 7", "== zz"))).stderr


def test_a_name_with_commas_in_it_gets_one_error_that_quotes_it(cli, write):
    member = "{name: Sal, the Red, of Tarn, hp: 3}"
    write("x.yaml", f"format: 1\nruleset: brawl\nsides: {{a: {{members: {{b: {member}}}}}}}")
    errors = cli("run", "x.yaml").stderr
    assert '{name: "Sal, the Red, of Tarn", hp: 3}' in errors
    assert errors.count("error[") == 1
