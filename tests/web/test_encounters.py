"""The Encounters screen, through whole jobs."""

import json
import re
from contextlib import contextmanager

import pytest
import yaml

from prep import RAMS, button, choose
from workbench import HOSTILE, connected

expect = pytest.importorskip("playwright.sync_api").expect

FIELD = """\
# Tuesday's game
format: 2
ruleset: rams.yaml
sides:
  hill:
    members:
      ann: {horn: 2, spot: [0, 0]}   # the old ewe
  dale:
    members:
      lamb: {from: lamb, count: 3, spot: [30, 0]}
"""


@pytest.fixture
def field(visit, write):
    write("rams.yaml", RAMS)
    return visit("/encounters", file=write("field.yaml", FIELD))


def wins(page, *chances):
    expect(page.locator(".rw-odds[data-state=settled] .rw-figure")).to_have_text([f"{n}%" for n in chances])


@contextmanager
def redrawn(page):
    """The odds can settle before the controls are replaced, and a click on an old one is lost."""
    old = page.locator("[data-side]").first.element_handle()
    yield
    page.wait_for_function("(old) => !old.isConnected", arg=old)


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def members(folder, side, name="field.yaml"):
    return yaml.safe_load((folder / name).read_text(encoding="utf-8"))["sides"][side]["members"]


def add(page, side, search):
    button(page.locator(f"[data-side={side}]"), "Add figures").click()
    page.get_by_placeholder("Search").fill(search)
    expect(page.locator(".rw-add")).to_have_count(1)
    with redrawn(page):
        page.locator(".rw-add").click()
    expect(page.get_by_text("Now: ")).to_be_visible()


def drag(page, token, across):
    box = page.locator(f"[data-token={token}]").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across * box["width"], y, steps=3)
    page.mouse.up()


def test_an_encounter_is_built_from_nothing_in_a_game_of_ones_own(visit, write, folder):
    write("rams.yaml", RAMS)
    page = visit("/encounters")
    button(page, "New encounter").click()
    page.get_by_label("Name").fill(HOSTILE)
    choose(page, "Game", "Rams")
    button(page, "Create").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    add(connected(page), "foes", "cross")
    expect(page.get_by_role("gridcell", name=HOSTILE)).to_have_count(2)
    button(page, "Done").click()
    closed(page)
    add(page, "heroes", "lamb")
    button(page, "Done").click()
    wins(page, 0, 100)
    expect(page.locator("[data-member=tup]")).to_contain_text(HOSTILE)

    button(page, "Change Lamb").click()
    choose(page, "Charms", "bell")
    page.get_by_label("Horn").click()
    page.get_by_label("Horn").fill("many")
    button(page, "Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("many")
    page.get_by_label("Horn").fill("2")
    with redrawn(page):
        button(page, "Save").click()
    wins(page, 100, 0)
    expect(page.locator("[data-member=lamb]")).to_contain_text("Push 12")
    with redrawn(page):
        page.get_by_role("switch", name="Uphill").click()
    wins(page, 0, 100)
    (name,) = {each.name for each in folder.glob("*.yaml")} - {"rams.yaml"}
    assert members(folder, "heroes", name) == {
        "lamb": {"from": "lamb", "spot": [0, 0], "horn": 2, "charms": ["bell"]}
    }


def test_edits_keep_the_rest_of_the_file_and_can_be_undone(field, write, folder):
    wins(field, 0, 100)
    for _ in range(2):
        with redrawn(field):
            button(field, "How many, Lamb: less").click()
    wins(field, 100, 0)
    assert (folder / "field.yaml").read_text() == FIELD.replace("count: 3, ", "")
    with redrawn(field):
        drag(field, "ann", 2)
    with redrawn(field):
        button(field, "Remove Lamb").click()
    expect(field.get_by_text("Put figures on two sides")).to_be_visible()
    assert "ann: {horn: 2, spot: [10, 0]}   # the old ewe" in (folder / "field.yaml").read_text()
    button(field, "Undo").click()
    wins(field, 100, 0)


def test_a_change_on_disk_is_followed_and_never_overwritten(field, write, folder):
    wins(field, 0, 100)
    write("field.yaml", FIELD.replace("horn: 2", "horn: 9"))
    button(field, "How many, Lamb: more").click()
    expect(button(field, "Undo")).to_be_enabled()
    assert (folder / "field.yaml").read_text() == FIELD.replace("horn: 2", "horn: 9").replace("t: 3", "t: 4")
    write("field.yaml", FIELD.replace("horn: 2", "hron: 2"))
    expect(field.get_by_role("alert").first).to_contain_text("hron")
    expect(button(field, "Undo")).to_be_disabled()


def test_a_house_rule_at_fault_is_refused_and_its_switch_falls_back(visit, write, folder):
    write("rams.yaml", RAMS)
    write("mud.yaml", "format: 2\nname: Mud\nextends: rams.yaml\nkinds: {combatant: {hron: 2}}")
    page = visit("/encounters", file=write("field.yaml", FIELD))
    page.get_by_role("switch", name="Mud").click()
    expect(page.get_by_role("dialog")).to_contain_text("hron")
    button(page, "Close").click()
    expect(page.get_by_role("switch", name="Mud")).not_to_be_checked()
    wins(page, 0, 100)
    assert (folder / "field.yaml").read_text() == FIELD


def test_a_sketch_outlasts_a_reload_and_a_wrong_map_file_leaves_nothing(field, folder):
    button(field, "Sketch").click()
    field.get_by_role("textbox").fill("A..?..B\n.......\n.......")
    button(field, "Use it").click()
    expect(field.get_by_role("alert")).to_contain_text("means nothing in this sketch")
    field.reload()
    button(connected(field), "Sketch").click()
    expect(field.get_by_role("textbox")).to_have_value(re.compile(r"^A\.\.\?"))
    field.get_by_role("textbox").fill("A..#..B\n.......\n.......")
    button(field, "Use it").click()
    closed(field)
    assert members(folder, "dale")["lamb"]["spot"] == "B"
    field.get_by_role("switch", name="one by one").click()
    drag(field, "lamb_1", -2)
    expect(field.locator("[data-member=lamb_3]")).to_be_visible()
    assert members(folder, "dale")["lamb_1"]["spot"] == [22.5, 2.5]

    def upload(data):
        file = {"name": "../Pen.dd2vtt", "mimeType": "application/json", "buffer": data}
        field.locator("input[type=file]").set_input_files(file)

    button(field, "Map file").click()
    upload(b"\x89PNG\0\0")
    expect(field.get_by_role("alert")).to_contain_text("is not a Universal VTT map")
    assert not list(folder.glob("*vtt"))
    button(field, "Close").click()
    upload(json.dumps({"resolution": {"map_size": {"x": 8, "y": 4}}}).encode())
    closed(field)
    assert yaml.safe_load((folder / "field.yaml").read_text())["map"] == {"file": "pen.dd2vtt"}


def test_a_spreadsheet_is_looked_over_and_its_odd_column_given_a_field(field, folder):
    button(field.locator("[data-side=hill]"), "Add figures").click()
    button(field, "Import…").click()
    sheet = f"Name\tAntlers\tMood\nStag\t7\t{HOSTILE}\n"
    field.get_by_label("Paste").fill(sheet)
    expect(field.get_by_text("Not read, row 2: Antlers: 7")).to_be_visible()
    choose(field, "Antlers", "Horn")
    expect(field.get_by_text("Antlers: 7")).to_have_count(0)
    expect(field.get_by_text("Not read, row 2: Mood: <img")).to_be_visible()
    button(field, "Import").click()
    wins(field, 100, 0)
    assert yaml.safe_load((folder / "stag.yaml").read_text())["catalog"]["stag"]["horn"] == 7


@pytest.mark.parametrize(
    ("example", "switch", "written"),
    [
        ("brawl/docks", "Splintered shields", "brawl/splintered-shields"),
        ("wfrp3/toll-gate", "", "wfrp3/"),
    ],
)
def test_the_first_change_to_an_example_makes_a_copy(visit, folder, example, switch, written):
    page = visit("/encounters", file=example)
    page.locator(".rw-switches").get_by_role("switch", name=switch).first.click()
    page.get_by_label("Name", exact=True).fill("Mine")
    button(page, "Make a copy").click()
    expect(button(page, "Undo")).to_be_enabled()
    expect(page.locator(".rw-odds:not([data-state=stale]) .rw-figure")).to_have_count(2)
    assert yaml.safe_load((folder / "mine.yaml").read_text())["house_rules"][0].startswith(written)
    assert page.url.endswith("file=mine.yaml")


def test_a_hero_of_srd5_gains_a_level_and_meets_a_pasted_stat_block(visit, write, folder):
    blank = "format: 2\nruleset: srd5\nsides: {party: {members: {}}, foes: {members: {}}}"
    page = visit("/encounters", file=write("fen.yaml", blank))
    add(page, "party", "barbarian")
    button(page, "Done").click()
    button(page, "Level, Barbarian: more").click()
    button(page.locator("[data-side=foes]"), "Add figures").click()
    button(page, "Import…").click()
    page.get_by_label("Paste").fill(
        "Fen Drake\nLarge Dragon, Neutral\nAC 30\nHP 900\nSpeed 30 ft.\nActions\n"
        "Bite. Melee Attack Roll: +20, reach 10 ft. Hit: 99 Piercing damage. The target smells of bog."
    )
    expect(page.get_by_text(re.compile("Not read.*smells of bog"))).to_be_visible()
    button(page, "Import").click()
    expect(page.locator(".rw-odds .rw-figure")).to_have_text(["0%", "100%"])
    assert members(folder, "party", "fen.yaml")["barbarian"]["level"] == 2
