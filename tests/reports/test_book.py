"""`rulewright book`."""

import re

import pytest

from rulewright.source import shipped

BARE = """
    format: 1
    name: duel
    options:
      footing: {type: {one_of: [firm, slippery]}, default: firm}
    combatant:
      hp: {type: int, default: 6}
      grit: {type: int, default: 2}
      guard: {type: int, default: 10}
    kinds:
      blade: {edge: dice}
    tables:
      luck: {rows: {2 or less: -1, 3-5: 0, 6+: 1}}
    dice:
      omen: {faces: [{sun: 1, count: 2}, {moon: 2, again: true}, {count: 3}]}
    phases:
      round: {steps: [circle, clash]}
      clash: {for: actor, in: combatants, effects: [act: actor]}
      circle: {text: Look for an opening.}
    actions:
      lunge:
        phase: clash
        choose: {target: combatants where it.side != actor.side}
        cost: {actor.grit: 1}
        limit: {times: 2, per: round}
        effects: [subtract: {target.hp: 1d4 + 1}]
    triggers:
      flinch: {before: lunge, optional: target, when: not (target.hp > 2), effects: [cancel]}
      tire: {text: Lunging is hard work., after: lunge, effects: [{apply: winded, to: actor}]}
    conditions:
      winded:
        duration: 2
        forbids: [lunge]
        modifiers:
          open: {field: combatant.guard, add: -2}
    catalog:
      sabre: {kind: blade, edge: 1d8}
      foil: {kind: blade, edge: 1d4}
      fop: {kind: combatant, hp: 3}
"""
HOUSE = """
    format: 1
    name: grim
    extends: duel.yaml
    remove: [triggers.tire]
    combatant: {hp: 4}
    actions:
      lunge: {cost: {actor.grit: 2}}
    triggers:
      gloat: {text: Gloat after a lunge., after: lunge, effects: [add: {actor.grit: 1}]}
"""


@pytest.fixture
def book(cli, write):
    write("duel.yaml", BARE)
    write("grim.yaml", HOUSE)

    def read(*words):
        result = cli("book", *words)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return read


@pytest.mark.parametrize(
    "words",
    [
        "**Phase:** clash",
        "**Choose target:** one of the combatants whose side is not the actor's side",
        "**Cost:** 1 from the actor's grit",
        "**Limit:** twice per round",
        "Take 1d4 + 1 from the target's hp.",
        "If the target's hp is at most 2: cancel it.",
        "**Lasts:** 2 rounds",
        "**Forbids:** lunge",
        "−2 to guard",
        "| 2 or less | -1 |\n| 3 to 5 | 0 |\n| 6 or more | 1 |",
        "| 2 | 1 sun |\n| 1 | 2 moon, and roll again |\n| 3 | blank |",
        "| Sabre | 1d8 |",
        "### Fop\n\n- **HP:** 3",
    ],
)
def test_a_rule_without_text_is_put_into_words(book, words):
    assert words in book("duel.yaml")


def test_the_round_is_in_the_order_played_and_reactions_stand_apart(book):
    text = book("duel.yaml")
    headings = [
        "1. Circle",
        "2. Clash",
        "## Reactions and other choices",
        "### Flinch",
        "## Standing rules",
        "### Tire",
    ]
    assert sorted(headings, key=text.index) == headings


def test_an_option_shows_the_ruling_in_force(book, write):
    write(
        "ice.yaml",
        "{format: 1, ruleset: duel.yaml, options: {footing: slippery}, sides: {a: {members: {b: {}}}}}",
    )
    assert "**In force:** firm" in book("duel.yaml")
    assert "Footing" not in book("duel.yaml", "--changes")
    for words in (["ice.yaml"], ["duel.yaml", "--set", "footing=slippery"]):
        assert "**In force:** slippery" in book(*words)
        assert "**In force:** slippery" in book(*words, "--changes")


def test_the_handout_has_what_is_added_changed_and_removed_and_no_more(book):
    text = book("duel.yaml", "--with", "grim.yaml", "--changes")
    assert "### Gloat\n\n*New rule*" in text
    assert "2 from the actor's grit (was 1 from the actor's grit)" in text
    assert "4 (was 6)" in text
    assert "### Tire\n\n*Removed*" in text
    assert not any(word in text for word in ("Flinch", "Circle", "Sabre", "twice"))
    assert book("grim.yaml", "--changes") == text


def test_the_whole_book_says_which_house_rule_wrote_what(book):
    text = book("grim.yaml")
    assert "### Gloat\n\n*House rule: grim*" in text
    assert "### Lunge\n\n*Changed by grim*" in text
    assert "Tire" not in text


def test_players_get_texts_and_what_reads_well_and_the_rest_comes_on_request(book, cli, write):
    write(
        "knots.yaml",
        """
        format: 1
        name: knots
        formulas:
          spare: {text: Only a helper., value: 2}
          edge: {text: "Ruling: the edge is three.", value: 3}
          zeal: {text: What drives a fencer., value: 1}
        triggers:
          told: {text: Rest a while., after: lunge, effects: [add: {actor.grit: spare() + edge()}]}
          plain: {after: lunge, effects: [add: {actor.hp: zeal()}]}
          knot:
            after: lunge
            when: any(combatants, it.hp > count(sides, any(it.members, it.hp * 2 > 3 or it.grit < 1)))
            effects: [add: {actor.hp: 1}]
        """,
    )
    for words in (["duel.yaml", "--with", "knots.yaml"], ["duel.yaml", "--with", "knots.yaml", "--changes"]):
        short, whole = cli("book", *words), book(*words, "--mechanics")
        for kept in ("Rest a while.", "the edge is three", "Add the zeal", "What drives a fencer."):
            assert kept in short.stdout and kept in whole
        for hidden in ("Only a helper.", "the spare + the edge", "for which"):
            assert hidden not in short.stdout and hidden in whole
        assert "`Knot`. Give each a `text`" in short.stderr


def test_a_die_has_the_faces_that_are_rolled(book, write):
    faces = "[{star: 1, count: 1+1, text: a lucky star}, {moon: 1+2, again: on}, {}]"
    write("stars.yaml", f"{{format: 1, name: stars, dice: {{sky: {{faces: {faces}}}}}}}")
    text = book("duel.yaml", "--with", "stars.yaml")
    for words in (
        "4 sides",
        "| 2 | 1 star (a lucky star) |",
        "| 1 | 3 moon, and roll again |",
        "| 1 | blank |",
    ):
        assert words in text


def test_text_is_never_markup(book, write):
    write("odd.yaml", 'format: 1\nname: odd\ntext: "# <b>*a*</b> [b](c) `<i>` &lt; \\e[31m"')
    text = book("duel.yaml", "--with", "odd.yaml", "--changes")
    assert r"\# &lt;b&gt;\*a\*&lt;/b&gt; \[b\](c) \`&lt;i&gt;\` &amp;lt; ?\[31m" in text


@pytest.mark.parametrize("words", [["nowhere"], ["gone.yaml"], ["brawl", "--set", "armuor=3"]])
def test_a_bad_name_is_explained(cli, words):
    result = cli("book", *words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "error[" in result.stderr


@pytest.mark.parametrize(
    "name", [f"{game}/{rule}" for game in shipped.rulesets() for rule in shipped.house_rules(game)]
)
def test_every_shipped_house_rule_has_a_handout(book, name):
    headings = re.findall("^(##+) (.*)", text := book(name, "--changes"), re.MULTILINE)
    assert re.search(r"^\*(New|Changed|Rewritten|Removed)", text, re.MULTILINE)
    assert len(headings) == 1 or headings[0][1] != headings[1][1]


def test_a_handout_has_one_heading_for_a_rule_of_its_own_name_and_plain_costs_and_limits(book, write):
    rule = "{before: miss, cost: {attacker.hp: short_by}, limit: {times: 1, per: round, each: attacker}}"
    write("grit.yaml", f"{{format: 1, name: grit, extends: warband, triggers: {{grit: {rule}}}}}")
    text = book("grit.yaml", "--changes")
    assert text.count("# Grit") == 1
    assert "paid from the attacker's hp: how much more would have reached the armour class" in text
    assert "once per round, for each attacker" in text


def test_a_handout_calls_an_optional_rule_a_choice_since_a_reaction_may_cost_something(cli, write):
    rule = "{text: You may duck., before: damage, optional: target, effects: [cancel]}"
    write("duck.yaml", f"format: 2\nextends: brawl\ntriggers: {{duck: {rule}}}")
    assert "*New choice*" in cli("book", "duck.yaml", "--changes").stdout
