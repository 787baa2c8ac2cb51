"""What rules can ask of a map and do to it, in the engine and compiled."""

import json
import subprocess
import sys

import pytest

GAME = """
format: 2
name: yard
combatant:
  at: point
  footprint: {type: number, default: 5}
phases:
  round: {effects: []}
"""


@pytest.fixture
def proves(cli, write):
    """After a round of these effects each test holds: in `run`, and in three fights of `simulate`."""

    def check(sketch, *tests, effects=(), rules=None, members=None):
        cast = members or {name.lower(): {"at": name} for name in "ABCD" if name in sketch}
        fight = {
            "format": 2,
            "ruleset": write("yard.yaml", GAME),
            "rounds": 1,
            "house_rules": [{"phases": {"round": {"effects": list(effects)}}, **(rules or {})}],
            "sides": {"all_of_them": {"members": cast}},
            "expect": list(tests),
        } | ({"map": {"sketch": "\n".join(sketch.split())}} if sketch else {})
        name = write("fight.yaml", json.dumps(fight, indent=1))
        result = cli("run", name, "--seed", 1)
        assert result.exit_code == 0, result.output
        measures = [word for test in tests for word in ("--measure", test)]
        result = cli("simulate", name, "--runs", 3, "--jobs", 1, "--json", *measures)
        assert result.exit_code == 0, result.output
        assert {test: each["mean"] for test, each in result.data["measures"].items()} == dict.fromkeys(
            tests, 1
        )

    return check


def test_rules_open_make_move_and_remove_things_and_each_fight_starts_afresh(proves):
    see = {"add": {"encounter.seen": "in_sight(first(combatants), last(combatants))"}}
    effects = [
        see,
        {"for": "door", "in": "doors()", "do": [{"set": {"door.open": "not door.open"}}]},
        see,
        {"spawn": "area", "with": {"points": "[[17, 2]]", "radius": 3, "blocks_sight": True}, "as": "smoke"},
        see,
        {"set": {"smoke.points": "[[17, 40]]"}},
        see,
        {"spawn": "wall", "with": {"points": "[[20, 0], [20, 5]]"}, "as": "ice"},
        see,
        {"set": {"ice.gone": True}},
        see,
    ]
    proves(
        "A+...B",
        "encounter.seen == [false, true, false, true, false, true]",
        "count(walls()) == 0 and count(areas()) == 1",
        effects=effects,
        rules={"kinds": {"encounter": {"seen": "list of bool"}}},
    )


@pytest.mark.parametrize("test", ["self.burning", "round > 0"])
def test_what_an_area_costs_may_be_derived(proves, test):
    kinds = {
        "area": {"burning": "bool", "cost": {"value": f"3 if {test} else 1"}},
        "encounter": {"was": "number"},
    }
    effects = [{"for": "area", "in": "areas()", "do": [{"set": {"area.burning": True}}]}]
    note = {"set": {"encounter.was": "walking_distance(first(combatants), last(combatants))"}}
    rules = {"kinds": kinds, "phases": {"opening": {"effects": [note]}, "round": {"effects": effects}}}
    proves("A%B", "encounter.was == 10 and walking_distance(a, b) == 20", rules=rules)


def test_a_newcomer_stands_on_the_nearest_free_square(proves):
    spawn = {"spawn": "combatant", "side": "first(sides)", "with": {"at": "[6, 1]"}}
    proves("#A.", "last(combatants).at == [12.5, 2.5]", effects=[spawn])


def test_a_route_goes_round_foes_and_through_friends_and_ends_on_neither(proves):
    proves(
        "AB.C..D ##.#.## ##...##",
        "route_cost(a, route(a, d, 5, [])) == 25 and route_cost(a, route(a, d, 5, [c])) == 45",
        "shortened(a, route(a, d, 5, []), 15) == [b.at, [12.5, 2.5]] and route(a, d, 5, [b]) == []",
        "legs(a, route(a, d, 5, [c])) == [[12.5, 2.5], [12.5, 12.5], [22.5, 12.5], [22.5, 2.5], [27.5, 2.5]]",
        "last(until_near(a, route(a, d, 5, []), [c], 5)) == [12.5, 2.5]",
        "last(route_away(c, a, 10, [])) == [27.5, 2.5] and not can_reach(a, [2, 12], 5)",
    )


def test_shapes_stop_at_walls(proves):
    proves(
        "A.B#C ..D#.",
        "in_circle(a, 30) == [a, b, d] and in_circle(a, 10) == [a, b]",
        "in_line(a, c, 30, 5) == [b] and in_cone(a, b, 30, 60) == [b, d] and in_cone(a, b, 30, 50) == [b]",
    )


def test_what_lies_between_and_beside(proves):
    proves(
        "A~B+C#D",
        "combatants_between(a, d) == [b, c] and areas_between(a, b) == areas() and areas_at(a) == []",
        "doors_between(a, c) == doors() and walls_between(a, c) == [] and walls_between(a, d) == walls()",
        "doors_beside(b) == doors() and doors_beside(a) == [] and not clear_way(b, c)",
        "straight_to(a, [99, 2.5]) == [7.5, 2.5] and free_near(a, b.at) == [7.5, 2.5]",
        "not is_free(a, b.at)",
        "reachable(a, 20, [b]) == [a.at, [7.5, 2.5]] and count(squares_along(a, d)) == 7",
        "route_cost(a, route(a, c, 5, [])) == 20 and walking_distance(a, d) == 1000000",
    )


def test_the_large_are_measured_from_their_nearest_square_and_flanked_across_their_space(proves):
    members = {"a": {"at": "A"}, "b": {"at": "B", "footprint": 10}, "c": {"at": "C"}, "d": {"at": "D"}}
    proves(
        "AB.. ...C .D..",
        "gap(b, c) == 5 and gap(b, a, [12.5, 2.5]) == 10 and not is_free(a, [12.5, 7.5])",
        "opposite(a, c, b) and not opposite(a, d, b)",
        members=members,
    )


def test_with_no_map_the_ground_is_open(proves):
    members = {"a": {"at": [0, 0]}, "b": {"at": [3, 4]}, "c": {"at": [6, 8]}, "d": {"at": [-1, 7]}}
    proves(
        "",
        "not on_map() and walls() == [] and in_sight(a, c) and gap(a, c) == 10 and cover_from(a, c) == 0",
        "angle(a, b, d) == 90 and opposite(a, c, b) and not opposite(a, d, b)",
        "in_circle(a, 5) == [a, b] and in_line(a, b, 20, 1) == [b, c] and in_cone(a, b, 8, 100) == [b, d]",
        "route(a, c, 5, []) == [[3, 4]] and shortened(a, [c.at], 5) == [[3, 4]]",
        "route_cost(a, [c.at]) == 10",
        "until_near(a, [c.at], [c], 5) == [[3, 4]] and route_away(b, c, 5, []) == [[0, 0]]",
        members=members,
    )


OWN_NAMES = """
format: FORMAT
ruleset: GAME
seed: 1
rounds: 2
house_rules:
  - kinds:
      wall: {a: point, b: point, cover: {one_of: [low, high]}, points: int}
      door: {open: int}
      encounter: {walls: list of wall}
    formulas:
      sees_wall: {value: "first(encounter.walls).cover == high"}
      SEES: {of: {n: int}, value: n + 1}
      gap: {value: 7}
      walls: {value: count(encounter.walls)}
encounter: {walls: [{a: [1, 1], b: [2, 2], cover: high, points: 3}]}
sides:
  red: {members: {ada: {from: FIGURE, at: [2, 2]}}}
  blue: {members: {bo: {from: FIGURE, at: [27, 2]}}}
expect:
  - sees_wall() and SEES(1) == 2 and gap() == 7 and walls() == 1 and first(encounter.walls).points == 3
  - ada.at != [2, 2] or bo.at != [27, 2]
"""


@pytest.mark.parametrize(("format", "ground"), [(1, ""), (2, ""), (2, "map: {sketch: ...+...}")])
@pytest.mark.parametrize(
    ("game", "figure", "sees"), [("warband", "cult_zealot", "sees"), ("srd5", "wolf", "in_sight")]
)
def test_a_users_own_names_win(cli, write, format, ground, game, figure, sees):
    text = OWN_NAMES.replace("FORMAT", str(format)).replace("GAME", game).replace("FIGURE", figure)
    result = cli("run", write("fight.yaml", text.replace("SEES", sees) + ground))
    assert result.exit_code == 0, result.output


def test_the_geometry_libraries_are_not_imported_without_a_map(write):
    fight = "format: 2\nruleset: warband\nsides: {a: {members: {b: {}}}}"
    words = [sys.executable, "-X", "importtime", "-m", "rulewright", "run", write("fight.yaml", fight)]
    imported = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    assert not any(name in imported for name in ("shapely", "numpy", "rustworkx"))


def test_a_push_off_the_map_stops_where_its_line_leaves_it(proves):
    """From (2.5, 2.5), four across for each one down, the right edge is met at (25, 8.125)."""
    proves("A.... ..... ..... .....", "straight_to(a, [82.5, 22.5]) == [22.5, 7.5]")


def test_a_door_that_is_gone_is_no_longer_among_the_doors(proves):
    knock_in = {"for": "door", "in": "[first(doors())]", "do": [{"set": {"door.gone": True}}]}
    proves("A+.+B", "count(doors()) == 1", "count(doors_between(a, b)) == 1", effects=[knock_in])
