"""The Table, in Chromium."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import pytest

import raid
from duel import DUEL, YARD
from rulewright.play.loading import open_game
from workbench import HOSTILE, Workbench, connected

expect = pytest.importorskip("playwright.sync_api").expect


class Table:
    def __init__(self, page):
        self.page, self.question = page, page.locator(".tb-question")
        self.story, self.asked = page.get_by_role("log"), page.locator(".tb-asked h2")

    def begin(self, *by_tactics, real_dice=False):
        for side in by_tactics:
            self.page.get_by_role("checkbox", name=side).click()
        if real_dice:
            self.page.get_by_role("switch").click()
        self.page.get_by_label("Seed for the dice").fill("3")
        self.page.get_by_role("button", name="Begin").click()
        self.question.wait_for()
        connected(self.page)
        return self

    def after(self, action):
        """Waits for the next question."""
        version = self.question.get_attribute("data-version")
        action()
        expect(self.question).not_to_have_attribute("data-version", version)

    def press(self, *keys):
        for key in keys:
            self.after(lambda key=key: self.page.keyboard.press(key))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def click(self, *names):
        for name in names:
            self.after(self.button(name).click)

    def figure(self, name):
        return self.page.locator(f"[data-figure={name}]")

    def token(self, name):
        return self.page.locator(f"[data-token={name}]")

    def pixel(self, column, row):
        place = "(svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON()"
        point = self.page.locator("svg.battlemap").evaluate(place, [column + 0.5, row + 0.5])
        return point["x"], point["y"]

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()

    def squares(self, sort, number):
        self.page.wait_for_function(
            f"document.querySelector('.{sort}').getAttribute('d').split('M').length == {number + 1}"
        )


@pytest.fixture
def fight(write):
    write("rules.yaml", raid.RULES)
    return write("raid.yaml", raid.FIGHT)


def begun(name, *sides, real_dice=False):
    """A saved game, which spares a test the page on which one is set up."""
    game = open_game(name, seed=3, sides=sides, real_dice=real_dice)
    game.saved.save()
    return str(game.saved.path)


@pytest.fixture
def table(visit, fight):
    return Table(visit("/table", file=begun(fight)))


def test_a_homemade_game_is_played_on_the_map_to_its_end_and_its_survivors_are_kept(table, folder, cli):
    page = table.page
    expect(page.locator(".tb-order li")).to_have_text(["Wyn", "Cob", "Bob"])
    expect(table.question).to_contain_text("sparks5")
    table.squares("reach", 3)
    table.after(lambda: page.mouse.click(*table.pixel(1, 0)))
    table.press("p", "p")

    table.click("Blast")
    table.squares("reach", 32)
    page.mouse.move(*table.pixel(3, 2))
    expect(page.locator(".piece.caught")).to_have_text(["BobBo", "CobCo"])
    table.after(lambda: page.mouse.click(*table.pixel(3, 2)))
    expect(table.figure("bob")).to_contain_text("grit 1/10")
    table.press("p", "p")

    table.token("cob").click()
    table.click("Bolt")
    table.press("p")
    table.click("Zap", "Flick")
    expect(table.question).to_contain_text("Victory to coven after 4 rounds")
    table.button("Save the survivors").click()
    table.click("Save")
    assert "wyn:" in (folder / "survivors.yaml").read_text()
    assert "bob" not in (folder / "survivors.yaml").read_text()
    assert "Victory to coven after 4 rounds" in cli("run", "raid-game.yaml").stdout


def test_the_gms_hand_falls_on_several_at_once_and_is_undone_as_one(table):
    page = table.page
    page.get_by_role("button", name="Select all").last.click()
    page.get_by_label("How much").fill("3")
    table.click("Scorch")
    expect(table.story).to_contain_text("Cob is scorched for 3.")
    page.get_by_label("Apply a condition").click()
    table.after(page.get_by_role("option", name="singed").click)
    expect(table.figure("bob")).to_contain_text("singed")
    table.click("Clear singed", "Undo", "Undo", "Undo")
    expect(table.figure("bob")).to_contain_text("grit 4/10")
    expect(table.story).not_to_contain_text("scorched")
    ink = table.story.evaluate("(story) => getComputedStyle(story).color")
    expect(page.locator(".rw-toast").last).to_have_css("color", ink)

    table.after(lambda: table.drag((2, 1), (6, 0)))
    expect(table.story).to_contain_text("The GM sets Bob's at to [32.5, 2.5].")
    table.drag((3, 1), (4, 1))
    expect(table.question).to_contain_text("There is no room there for Cob.")
    table.drag((0, 0), (6, 3))
    expect(table.question).to_contain_text("is false")

    page.keyboard.press("g")
    page.get_by_role("tab", name="Reinforce").click()
    table.button("Do it").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pick who comes.")
    page.get_by_label("Who", exact=True).click()
    page.get_by_role("option", name="Imp").click()
    page.get_by_label("Where").fill("S")
    table.click("Do it")
    expect(table.story).to_contain_text("The GM brings in Imp 1 for pests (at [37.5, 12.5]).")
    expect(table.token("imp_1")).to_be_visible()


def test_it_is_played_by_keyboard_alone_with_real_dice(visit, fight):
    table = Table(visit("/table", file=fight)).begin("Pests", real_dice=True)
    keyboard = table.page.keyboard
    table.press("1", "2", "Escape", "1", "2")
    expect(table.question).to_contain_text("Roll 1d6 for sting")
    keyboard.type("7\n")
    expect(table.question.get_by_role("alert")).to_contain_text("1d6")
    keyboard.press("Backspace")
    table.after(lambda: keyboard.type("2\n"))
    expect(table.story).to_contain_text("Cob is scorched for 2.")
    table.press("u")
    table.click("3")
    expect(table.story).to_contain_text("Cob is scorched for 3.")

    table.squares("reach", 3)
    table.page.get_by_role("application").focus()
    keyboard.press("ArrowDown")
    table.press("Enter")
    assert "translate(0.5px, 1.5px)" in table.token("wyn").get_attribute("style")


def test_on_a_tablet_a_finger_points_before_it_picks(browser, workbench, fight):
    with browser.new_context(viewport={"width": 768, "height": 1024}, has_touch=True) as tablet:
        table = Table(workbench.open(tablet.new_page(), "/table", file=begun(fight, "coven")))
        page = table.page
        assert page.evaluate("document.documentElement.scrollWidth") <= 768
        table.click("Blast")
        table.squares("reach", 32)
        page.touchscreen.tap(*table.pixel(3, 2))
        expect(page.locator(".piece.caught")).to_have_count(2)
        expect(table.story).not_to_contain_text("scorched")
        table.after(lambda: page.touchscreen.tap(*table.pixel(3, 2)))
        expect(table.story).to_contain_text("Bob is scorched for 3.")

        fingers = tablet.new_cdp_session(page)
        for phase, cell in (
            ("touchStart", (2, 1)),
            ("touchMove", (5, 1)),
            ("touchMove", (6, 1)),
            ("touchEnd", None),
        ):
            points = [dict(zip("xy", table.pixel(*cell), strict=True))] if cell else []
            fingers.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
        expect(table.story).to_contain_text("The GM sets Bob's at to [32.5, 7.5].")


def test_two_tabs_the_terminal_and_a_restart_go_on_with_one_game(table, visit, cli, folder, context):
    other = Table(visit("/table", file="raid-game.yaml"))
    table.press("p")
    expect(other.asked).to_have_text("Cob")
    cli("play", "raid-game.yaml", input="pass\npass\nzap\nquit\n")
    expect(table.question).to_contain_text("Charm?")
    expect(other.question).to_contain_text("Charm?")

    cli("play", "raid-game.yaml", input="bolt\nquit\n")
    other.page.reload()
    expect(other.question).to_contain_text("Zap: bolt")
    with Workbench(folder) as restarted:
        again = Table(restarted.open(context.new_page(), "/table", file="raid-game.yaml"))
        again.after(again.token("cob").click)
    assert "Cob is scorched" in cli("play", "raid-game.yaml", input="quit\n").stdout
    assert sorted(each.name for each in folder.iterdir()) == ["raid-game.yaml", "raid.yaml", "rules.yaml"]


def test_an_answer_to_a_question_that_has_been_answered_elsewhere_is_not_taken(fight, cli):
    from rulewright.web.table import sitting

    async def play():
        game = await sitting.begin(fight)
        seen = game.view.version
        await asyncio.gather(*(game.do(seen, lambda game: game.answer("pass")) for _ in range(2)))
        assert game.view.menu.who == "cob"
        cli("play", "raid-game.yaml", input="pass\nquit\n")
        await game.do(game.view.version, lambda game: game.answer("pass"))
        assert game.view.menu.who == "bob"

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, play()).result()


def test_a_file_that_is_broken_meanwhile_is_left_alone_until_it_is_mended(table, folder):
    saved = folder / "raid-game.yaml"
    sound = saved.read_text()
    saved.write_text(broken := sound.replace("sparks: 5", "sparks: [5"))
    table.page.keyboard.press("Enter")
    expect(table.question).to_contain_text("The game cannot go on from here")
    assert saved.read_text() == broken
    saved.write_text(sound)
    expect(table.asked).to_have_text("Wyn")
    expect(table.story).not_to_contain_text("scorched")


def test_changed_rules_are_put_to_the_gm_before_the_file_is_touched(table, write, folder):
    table.press("Enter")
    before = (folder / "raid-game.yaml").read_text()
    write("rules.yaml", raid.RULES.replace("{victim.grit: heat}", "{victim.grit: 0}"))
    table.page.reload()
    expect(table.question).to_contain_text("It would differ from round 1")
    assert (folder / "raid-game.yaml").read_text() == before
    connected(table.page)
    table.click("Go on from here")
    expect(table.figure("bob")).to_contain_text("grit 4/10")
    assert (folder / "raid-game.yaml.bak").read_text() == before


def test_a_runaway_rule_gives_a_message_and_can_be_undone(visit, write, fight):
    endless = "effects: [{while: actor.pep > 0, do: [set: {actor.at: to}]}]"
    write("rules.yaml", raid.RULES.replace("effects: [set: {actor.at: to}]", endless))
    table = Table(visit("/table", file=begun(fight)))
    table.squares("reach", 3)
    table.after(lambda: table.page.mouse.click(*table.pixel(1, 0)))
    expect(table.question).to_contain_text("limit")
    table.click("Undo")
    expect(table.asked).to_have_text("Wyn")


def test_names_stay_text(visit, write):
    name = json.dumps(HOSTILE)
    write("rules.yaml", raid.RULES.replace("flick: {kind: charm", f"flick: {{name: {name}, kind: charm"))
    named = dedent(raid.FIGHT).replace("The raid", name).replace("bob: {", f"bob: {{name: {name}, ")
    named = named.replace("map:", f"map:\n  doors: [{{name: {name}, points: [[0, 15], [5, 15]]}}]")
    table = Table(
        visit("/table", file=write("raid.yaml", named.replace("pests:", f"pests:\n    name: {name}")))
    ).begin()
    table.token("bob").click()
    expect(table.question).to_contain_text(f"At {HOSTILE}")
    table.page.keyboard.press("g")
    expect(table.page.get_by_role("dialog")).to_contain_text(HOSTILE)
    table.button("Cancel").click()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.press("Enter", "u", "Enter")
    for shown in (table.story, table.figure("bob"), table.page.locator("h1"), table.page.locator(".door")):
        expect(shown).to_contain_text(HOSTILE)
    assert table.page.locator(".rw-screen img").count() == 0


def test_a_format_1_game_on_open_ground_has_a_hint_and_changes_hands(visit, write):
    write("duel.yaml", DUEL)
    table = Table(visit("/table", file=begun(write("yard.yaml", YARD), "home")))
    table.page.keyboard.press("h")
    expect(table.page.locator(".tb-hint")).to_contain_text("The chance to win for home")
    table.click("Shout")
    table.page.get_by_label("Your answer").fill("Have at you")
    table.click("OK")
    table.button("Players").click()
    table.page.get_by_role("checkbox", name="Away").click()
    table.click("Play on")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.press("t")
    expect(table.asked).to_have_text("Bo")


def test_a_fight_with_no_map_is_picked_from_the_list_and_played_out(visit):
    page = visit("/table")
    page.get_by_role("link", name="Trouble at the docks").click()
    page.wait_for_url("**/docks")
    table = Table(connected(page)).begin("Thugs")
    table.click("Strike")
    table.after(table.figure("thug_2").click)
    expect(table.story).to_contain_text("Thug 2")
    while table.asked.count():
        table.press("r")
    expect(table.question).to_contain_text("Victory to")


def test_warband_declares_for_a_whole_side_at_once(visit, folder):
    table = Table(visit("/table", file=begun("warband/the-bunker", "squad")))
    table.click("No for the whole side")
    assert (folder / "the-bunker-game.yaml").read_text().count("declare_retreat: ") == 10
    table.press("r")
    expect(table.page.locator(".tb-turns h2")).to_contain_text("Round 2")


def test_symbol_dice_are_tapped_in(visit):
    table = Table(visit("/table", file=begun("wfrp3/roadside-ambush", "party", real_dice=True)))
    while "Roll" not in table.page.locator(".tb-prompt").inner_text():
        table.press("Enter")
    for symbol in ("Success", "Success"):
        table.button(symbol).click()
    expect(table.page.get_by_label("Your answer")).to_have_value("2 success")
    table.click("OK")
    expect(table.story).to_contain_text("2 success")


def test_a_round_of_5e_on_a_map_takes_a_few_keys(visit):
    table = Table(visit("/table", file=begun("srd5/the-barrow", "party")))
    expect(table.figure("mira")).to_contain_text("slots 2×2")
    expect(table.page.locator(".tb-order li")).to_have_count(11)
    for _ in range(12):
        if "Round 2" not in table.page.locator(".tb-turns h2").inner_text():
            table.press("t")
    expect(table.story).to_contain_text("Round 2")
