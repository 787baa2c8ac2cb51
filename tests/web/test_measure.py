"""The Measure screen gives what the commands give, and keeps it."""

import json
import re

import pytest

from prep import RAMS, button, choose
from workbench import HOSTILE

expect = pytest.importorskip("playwright.sync_api").expect

#: A lamb has 1 horn, so Ann's 3 hold off two lambs for certain, and never four.
FIELD = f"""
    format: 2
    ruleset: rams.yaml
    sides:
      hill: {{name: {json.dumps(HOSTILE)}, members: {{ann: {{horn: 3}}}}}}
      dale: {{members: {{lamb: {{from: lamb, count: 2}}}}}}  # strays
"""


@pytest.fixture
def field(write):
    write("rams.yaml", RAMS)
    return write("field.yaml", FIELD)


def settled(page):
    return page.locator(".rw-results[data-state=settled]:visible")


def test_an_answer_opens_as_a_replay_and_is_saved_as_the_commands_page(visit, field, folder, cli):
    page = visit("/measure", file=field)
    expect(settled(page).get_by_role("row", name=HOSTILE).first).to_contain_text("100%")
    page.get_by_label("Seed").fill("4")
    button(page, "Play the fights").click()
    expect(settled(page)).to_contain_text("seed 4")
    for count in (1, 2):
        button(page, "Save the page").click()
        expect(page.get_by_text("Saved in your folder")).to_have_count(count)
    cli("simulate", field, "--seed", "4", "--jobs", "1", "--html", "typed.html")
    assert len({each.read_text(encoding="utf-8") for each in folder.glob("*.html")}) == 1
    assert len(list(folder.glob("*.html"))) == 3
    button(page, f"Watch: win for {HOSTILE}").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("seed 4000000000")


def test_a_comparison_needs_a_change_and_then_gives_its_verdict(visit, field):
    page = visit("/measure", file=field, ask="compare")
    button(page, "Compare them").click()
    expect(page.get_by_role("alert")).to_contain_text("Pick a house rule or a value")
    choose(page, "A value to change", "Lamb: How many")
    page.get_by_label("Lamb: How many").fill("4")
    button(page, "Compare them").click()
    expect(settled(page).get_by_role("row", name="dale").first).to_contain_text("+100")


def test_the_size_that_is_found_goes_into_the_encounter(visit, field, write, folder):
    write(field, FIELD.replace("count: 2", "count: 9").replace("horn: 3", "horn: 7"))
    before = (folder / field).read_text()
    page = visit("/measure", file=field, ask="size")
    page.get_by_label("How often").fill("0")
    for label, number in (("From", 2), ("To", 8), ("Step", 6)):
        page.get_by_label(label, exact=True).fill(str(number))
    button(page, "Find the size").click()
    button(page, "Use this in the encounter").click()
    page.wait_for_url("**/encounters?*")
    assert (folder / field).read_text() == before.replace("count: 9", "count: 8")


def test_a_rest_decides_a_day(visit, field, write):
    tiring = RAMS.replace(
        "- end:", "- {for: ram, in: combatants, do: [subtract: {ram.horn: 1}]}\n          - end:"
    )
    tiring = tiring.replace("position: spot", "lasting: [horn], survives: true")
    write(
        "rams.yaml", tiring + "    events: {graze: {fields: {ram: combatant}, effects: [add: {ram.horn: 5}]}}"
    )
    write(field, FIELD.replace("from: lamb, count: 2", "horn: 3").replace("ann: {horn: 3", "ann: {horn: 4"))
    page = visit("/measure", file=field, ask="day")
    for _ in range(2):
        button(page, "Another fight").click()
    button(page, "Play the day").click()
    expect(settled(page).locator(".lead")).to_contain_text(re.compile(r"\b0%"))
    page.get_by_label("Before it").first.click()
    page.get_by_role("option", name="Graze").click()
    button(page, "Play the day").click()
    expect(settled(page).locator(".lead")).to_contain_text("100%")


def test_a_move_that_prefer_hides_is_weighed_found_and_put_to_use(visit, field, write, folder):
    turn = "- {for: ram, in: combatants, do: [act: ram]}\n          - end:"
    butt = "    actions: {butt: {phase: round, prefer: 0, effects: [add: {actor.horn: 5}]}}"
    write("rams.yaml", RAMS.replace("- end:", turn) + butt)
    write(field, FIELD.replace("count: 2", "count: 4"))
    page = visit("/measure", file=field, ask="worth")
    button(page, "Weigh them").click()
    expect(settled(page)).to_contain_text("butt")
    page.get_by_role("tab", name="Better play").click()
    choose(page, "How long to search", "Glance: 2,000 fights")
    button(page, "Search").click()
    button(page, "Watch: tuned").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text(f"Victory to {HOSTILE}")
    button(page, "Close").click()
    button(page, "Use this in the encounter").click()
    expect(page.locator(".rw-odds .rw-figure")).to_have_text(["100%", "0%"])
    assert "butt" in (folder / "hill-tuned.yaml").read_text()


def test_a_long_job_fills_in_and_can_be_stopped(visit):
    page = visit("/measure", file="wfrp3/roadside-ambush", **{"with": "wfrp3/sticky-stances"})
    choose(page, "How long to play", "Long: 10,000 fights")
    button(page, "Compare them").click()
    expect(page.get_by_text(re.compile(r"\d of 10,000"))).to_be_visible()
    button(page, "Cancel").click()
    expect(settled(page)).to_contain_text("from the fights so far")
    expect(settled(page)).to_contain_text("add sticky-stances")


def test_a_fight_that_fails_is_told_and_can_be_watched(visit, field, write):
    write("rams.yaml", RAMS.replace("(1 if options.uphill else -1)", "(1 / (count(it.members) - 1))"))
    page = visit("/measure", file=field)
    button(page, "Watch that fight").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("zero")


def test_dice_odds_follow_the_typing(visit):
    page = visit("/measure", ask="dice")
    page.get_by_label("Roll").fill("2d6 >= 10")
    expect(settled(page)).to_contain_text("The chance is 16.67%")
    page.get_by_label("Roll").fill("2d")
    expect(page.get_by_role("alert")).to_be_visible()
