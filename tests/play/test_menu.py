"""What a front with buttons and a map is told of a game: the answers, how things stand, and previews."""

import pytest

import raid
from duel import DUEL, YARD
from rulewright.play import gm_commands, gm_forms
from rulewright.play.loading import open_game
from rulewright.play.menu import aimed_at, answer_at, menu_of
from rulewright.play.preview import Preview, reach
from rulewright.play.standing import sides_of, turns_of
from rulewright.reports.map_view import map_view

WIZARD = """
    format: 2
    ruleset: srd5
    seed: 1
    map: {size: [100, 100]}
    sides:
      party:
        members:
          mira:
            {from: wizard, level: 5, at: [12, 52], spells: [fire_bolt, burning_hands, faerie_fire, fireball]}
      foes:
        tactic: idle
        members:
          near: {from: ogre, size: medium, at: [22, 52]}
          far: {from: ogre, size: medium, at: [62, 52]}
"""


@pytest.fixture
def game(write):
    write("rules.yaml", raid.RULES)
    return open_game(write("raid.yaml", raid.FIGHT))


def labels(groups):
    return {heading: [each.label for each in group] for heading, group in groups.items()}


def figure(game, name):
    return next(each for side in sides_of(game.run) for each in side.figures if each.id == name)


def block(left, top, size):
    return {(left + x, top + y) for x in range(size) for y in range(size)}


def test_answers_are_grouped_by_what_they_cost(game):
    assert labels(menu_of(game).groups) == {"Pep": ["Zap"], "Other": ["Hop", "Blast", "Pass"]}
    assert menu_of(game).suggestion == "Zap: flick, Bob"
    game.answer("zap")
    assert labels(menu_of(game).groups) == {"Pep": ["Flick"], "Pep and sparks": ["Bolt"]}
    game.answer("bolt")
    assert [each.figure for each in menu_of(game).options] == ["bob", "cob"]


def test_a_figure_offers_what_can_be_aimed_at_it(game):
    assert aimed_at(game, "wyn") == {}
    offered = aimed_at(game, "cob")
    assert labels(offered) == {"Zap": ["Flick", "Bolt"]}
    game.answer(offered["Zap"][1].answer)
    assert game.fight.by_id["wyn"]["sparks"] == 4
    assert game.fight.by_id["cob"]["grit"] < 4


def test_what_is_left_to_spend_comes_from_costs_and_limits(game):
    assert figure(game, "wyn").resources == [("pep", "2"), ("sparks", "5"), ("blast", "×2")]
    game.answer({"action": "blast", "centre": [12.5, 7.5]})
    assert figure(game, "wyn").resources[-1] == ("blast", "×1")
    assert (figure(game, "bob").headline, figure(game, "bob").gauge) == ("grit 1/10", 0.1)


def test_a_report_may_name_the_resources(write):
    write("rules.yaml", raid.RULES + "      resources: [sparks, charms]\n")
    left = figure(open_game(write("raid.yaml", raid.FIGHT)), "wyn").resources
    assert [name for name, _ in left] == ["sparks", "flick", "bolt", "blast"]


def test_the_order_of_turns_is_the_running_loop_also_after_an_undo(game):
    assert turns_of(game.run, game.fight)[1:] == ([], "wyn", ["cob", "bob"])
    game.answer("pass")
    game.intervene([{"set": {"bob.grit": 0}}])
    assert turns_of(game.run, game.fight)[1:] == (["wyn"], "cob", [])
    game.undo()
    assert turns_of(game.run, game.fight)[1:] == (["wyn"], "cob", ["bob"])


def test_a_report_may_say_who_is_up_next(write, cli):
    write("rules.yaml", raid.RULES + "      up_next: sides\n")
    game = open_game(write("raid.yaml", raid.FIGHT))
    assert turns_of(game.run, game.fight)[1:] == ([], "wyn", ["coven", "pests"])
    write("rules.yaml", raid.RULES + "      up_next: round\n")
    assert "give a list of combatants, or of sides" in cli("lint", "rules.yaml").output


def test_in_wfrp3_the_sides_of_the_unused_tokens_are_up_next(write):
    members = "{members: {%s: {from: soldier}}}"
    sides = f"{{a: {members % 'ann'}, b: {members % 'bo'}}}"
    game = open_game(write("e.yaml", f"{{format: 2, ruleset: wfrp3, seed: 1, sides: {sides}}}"))
    turns = turns_of(game.run, game.fight)
    assert (turns.now, turns.waiting) in [("ann", ["b"]), ("bo", ["a"])]


def test_the_reach_is_the_squares_at_which_a_click_is_legal(game):
    assert set(reach(game, map_view(game.run), lambda: True)) == {(1, 0), (0, 1), (1, 1)}
    game.answer(answer_at(game, (7.5, 7.5)))
    assert game.fight.by_id["wyn"]["at"] == (7.5, 7.5)


def test_a_preview_shows_an_area_as_far_as_the_walls_and_changes_nothing(game):
    view, preview, before = map_view(game.run), Preview(game), game.saved.text()
    shown = preview.of({"action": "blast", "centre": [17.5, 7.5]}, view)
    assert set(shown.area) == {(x, y) for x in (2, 3) for y in (0, 1, 2)}
    assert shown.caught == ["bob", "cob"]
    assert preview.of({"action": "hop", "to": [7.5, 7.5]}, view).routes == [[(0.5, 0.5), (1.5, 1.5)]]
    assert (game.saved.text(), game.fight.by_id["bob"]["grit"]) == (before, 4)
    game.answer({"action": "hop", "to": [7.5, 7.5]})
    game.undo()
    game.answer({"action": "hop", "to": [7.5, 2.5]})
    assert preview.of({"action": "blast", "centre": [2.5, 2.5]}, view).caught == ["wyn"]
    assert preview.of({"action": "blast", "centre": [2.5, 12.5]}, view).caught == []


def test_the_areas_of_5e_spells_are_shown_as_the_rules_have_them(write):
    game = open_game(write("wizard.yaml", WIZARD), sides=("party",))
    view, preview = map_view(game.run), Preview(game)
    cone = preview.of({"action": "cast", "spell": "burning_hands", "target": "near"}, view)
    assert cone.caught == ["near"]
    assert {(3, 10), (4, 10), (5, 10), (4, 9), (4, 11)} <= set(cone.area) <= block(3, 9, 3)
    assert not preview.of({"action": "cast", "spell": "fire_bolt", "target": "far"}, view).area
    # Diagonals count as one square, so a radius of 20 feet is nine squares across, and a cube of 20 is five.
    for spell, slot, area in (("fireball", 3, block(8, 6, 9)), ("faerie_fire", 1, block(10, 8, 5))):
        game.answer({"action": "cast", "spell": spell, "slot": slot, "target": "far"})
        assert set(preview.of([62.5, 52.5], view).area) == area
        game.undo()
    assert ("slots 3", "×2") in figure(game, "mira").resources


def test_the_events_that_change_a_reported_field_are_the_gms_shortcuts(game):
    assert gm_forms.shortcuts(game.run.encounter.ruleset) == [("scorch", "victim", "heat")]
    game.intervene(gm_forms.emission(game.fight, "scorch", ["bob", "cob"], {"heat": "1 + 2", "by": ""}))
    assert [game.fight.by_id[each]["grit"] for each in ("bob", "cob")] == [1, 1]
    game.undo()
    assert [game.fight.by_id[each]["grit"] for each in ("bob", "cob")] == [4, 4]


def test_the_gms_hand_takes_a_spot_of_the_map_for_a_point(game):
    game.intervene(gm_commands.effects_of("reinforce", "imp pests at=S", game.fight))
    assert game.fight.by_id["imp_1"]["at"] == (37.5, 12.5)


def test_open_ground_keeps_its_scale_while_figures_move(write):
    write("duel.yaml", DUEL)
    game = open_game(write("yard.yaml", YARD.replace("bo: {}", "bo: {at: [60, 0]}")))
    first = map_view(game.run)
    assert first.point(*(int(each) for each in first.place((60, 0)))) == (60, 0)
    game.intervene([{"set": {"bo.at": "[5, 0]"}}])
    assert (map_view(game.run, first).square, map_view(game.run, first).box) == (first.square, first.box)
