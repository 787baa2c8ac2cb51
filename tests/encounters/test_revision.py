"""Changes to an encounter's text, as the workbench makes them."""

import json

import pytest
import yaml

from rulewright.encounters.inspection import standing
from rulewright.encounters.revision import Revision, blank_encounter, typed_value
from rulewright.source.diagnostics import RulesError

PATROL = """\
format: 2
ruleset: warband   # the game
sides:
  squad:
    members:
      # Keep Vex alive.
      vex: {from: squad_sergeant, at: [-20, 0]}
  cult:
    members:
      grub: {from: cult_zealot, name: Grub, count: 2, at: [12.5, 7.5]}
"""


@pytest.fixture
def revised(tmp_path):
    return lambda text=PATROL: Revision(str(tmp_path / "fight.yaml"), text)


def cast(revision):
    return {each.id: each.name for each in revision.load().scene.members}


def members(revision, side):
    return yaml.safe_load(revision.text)["sides"][side]["members"]


def test_an_entry_added_again_joins_its_group_but_not_across_sides(revised):
    fight = revised(blank_encounter("Yes: no # maybe", "warband"))
    for side in ("foes", "foes", "heroes"):
        fight.add_member(side, "cult_zealot", "Cult zealot", {"at": [0, 0]})
    assert fight.load().name == "Yes: no # maybe"
    assert cast(fight) == {
        "cult_zealot_b": "Cult zealot B",
        "cult_zealot_1": "Cult zealot 1",
        "cult_zealot_2": "Cult zealot 2",
    }
    fight.set_count("foes", "cult_zealot", 1)
    assert list(cast(fight)) == ["cult_zealot_b", "cult_zealot"]


@pytest.mark.parametrize(
    "title", ["The Watch!", "squad", "vex", "if", "3 bears", "<b>", "Ægir's", "Old Tom", "null", "count"]
)
def test_any_name_makes_a_side_and_a_figure(revised, title):
    fight = revised()
    fight.add_side(title)
    fight.add_member(fight.load().scene.sides[-1].id, None, title, {})
    side = fight.load().scene.sides[-1]
    assert side.name.lower() == title.lower()
    assert side.name[1:] == title[1:] == side.members[0].name[1 : len(title)]
    assert side.members[0].name.lower().startswith(title.lower())


def test_a_group_is_split_under_the_same_ids_and_names(revised):
    fight = revised()
    before = cast(fight)
    fight.split("cult", "grub", {"grub_2": {"at": [1, 2]}})
    assert cast(fight) == before
    assert [each["at"] for each in members(fight, "cult").values()] == [[12.5, 7.5], [1, 2]]


def test_an_included_group_is_changed_from_the_file_that_includes_it(revised, tmp_path):
    (tmp_path / "party.yaml").write_text("sides: {squad: {members: {kit: {from: line_trooper, count: 2}}}}")
    fight = revised(PATROL + "include: party.yaml\n")
    fight.set_count("squad", "kit", 1)
    assert [each for each in cast(fight) if "kit" in each] == ["kit_1"]
    fight.set_count("squad", "kit", 3)
    before = cast(fight)
    fight.split("squad", "kit", {})
    assert cast(fight) == before


def test_a_house_rule_takes_its_own_options_and_fields_away(revised, tmp_path):
    rule = "format: 2\nname: Luck\nextends: warband\n"
    rule += "options: {omens: {type: int}}\nkinds: {combatant: {luck: {type: int}}}\n"
    (tmp_path / "luck.yaml").write_text(rule)
    fight = revised()
    fight.list_under("house_rules", "luck.yaml")
    fight.set(("options",), {"omens": 2})
    fight.set(("sides", "squad", "members", "vex"), {"luck": 3})
    assert fight.load().context.stack.house_rules
    fight.switch_off("luck.yaml")
    assert fight.text.rstrip() == PATROL.rstrip()


def test_a_sketch_gives_each_side_a_spot_whose_point_outlasts_it(revised):
    fight = revised()
    fight.set_map("sketch", "######\r\n#A  B#\r\n#....#\r\n######")
    assert (members(fight, "squad")["vex"]["at"], members(fight, "cult")["grub"]["at"]) == ("A", "B")
    fight.remove_map()
    assert members(fight, "cult")["grub"]["at"] == [22.5, 7.5]
    assert "map" not in yaml.safe_load(fight.text)
    assert "# Keep Vex alive." in fight.text


def test_redrawing_moves_only_those_who_are_walled_in(revised):
    fight = revised(PATROL.replace("-20, 0", "2.5, 2.5") + "map:\n  sketch: |\n    ....\n    ....\n")
    fight.set_map("sketch", "#...\n....")
    assert members(fight, "cult")["grub"]["at"] == [12.5, 7.5]
    assert members(fight, "squad")["vex"]["at"] != [2.5, 2.5]
    fight.load()


def test_nobody_starts_in_the_rock_round_a_dungeon_that_is_open_to_the_edge(revised, tmp_path):
    walls, door = (
        [{"x": x, "y": y} for x, y in each] for each in (((0, 1), (7, 1), (7, 5), (0, 5)), ((3, 2), (3, 3)))
    )
    tomb = {"resolution": {"map_size": {"x": 20, "y": 10}}, "line_of_sight": [walls]}
    (tmp_path / "tomb.dd2vtt").write_text(json.dumps(tomb | {"portals": [{"bounds": door, "closed": True}]}))
    fight = revised()
    fight.set_map("file", "tomb.dd2vtt")
    points = [each["at"] for each in standing(fight.load().scene).combatants]
    assert all(x < 35 and 5 < y < 25 for x, y in points)


def test_on_a_map_file_all_start_indoors(revised, tmp_path):
    room = [{"x": x, "y": y} for x, y in ((1, 1), (7, 1), (7, 5), (1, 5), (1, 1))]
    hut = {"resolution": {"map_size": {"x": 20, "y": 10}}, "line_of_sight": [room]}
    (tmp_path / "hut.dd2vtt").write_text(json.dumps(hut))
    fight = revised()
    fight.set_map("file", "hut.dd2vtt")
    points = [each["at"] for each in standing(fight.load().scene).combatants]
    assert all(5 < x < 35 and 5 < y < 25 for x, y in points)


@pytest.mark.parametrize(("sketch", "said"), [("##\n##", "nowhere to stand"), (".?.", "means nothing")])
def test_a_sketch_that_will_not_do_is_refused(revised, sketch, said):
    with pytest.raises(RulesError, match=said):
        revised().set_map("sketch", sketch)


@pytest.mark.parametrize(
    ("typed", "brackets", "meant"),
    [("5, 10", "[]", [5, 10]), ("a: 1", "{}", {"a": 1}), ("[5, 10]", "[]", [5, 10]), ("A", "[]", "A")],
)
def test_brackets_may_be_left_out_of_a_form(revised, typed, brackets, meant):
    fight = revised()
    fight.set(("encounter",), {"x": typed_value("x", typed, brackets)})
    assert yaml.safe_load(fight.text)["encounter"]["x"] == meant
