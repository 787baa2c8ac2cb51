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
        ("rope.power > 0", "first(LIST, it is rope)"),
    ],
)
def test_a_wrong_guess_gets_the_spelling_that_works(stage, typed, hint):
    stage.fails(hint, rules=RULES, expect=[typed])


def test_several_answers_to_one_roll_suggest_faces(stage):
    more = "script: {opening: {gm: {luck: [3, 17]}}}"
    stage.fails("luck: {faces: [...]}", do="- {roll: luck, dice: 2d20kh1}", more=more)


def test_a_comparison_starts_by_saying_that_the_new_rule_never_fired(cli, write):
    write("rare.yaml", "format: 1\nextends: brawl\ntriggers: {rare: {after: damage, when: amount > 99}}")
    result = cli("compare", "brawl/docks", "--with", "rare.yaml", "--runs", 20, "--json")
    assert result.data["verdict"].startswith("`rare` never fired")
