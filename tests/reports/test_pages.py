"""Every page, in Chromium."""

import json
from pathlib import Path

import pytest

from rulewright.source import shipped
from workbench import chromium_for_tests

HOSTILE = """</script><script>document.title='owned'</script><img src=x onerror=alert(1)> "a" 'b' <!--"""
GAME = """
    format: 1
    name: NAME
    text: NAME
    combatant:
      hp: {type: int, default: 5, text: NAME}
      at: point
      motto: {type: text, default: NAME}
    report: {fields: [hp, motto], position: at, states: {up: self.hp > 0}}
    phases:
      round: {steps: [turn]}
      turn: {text: NAME, for: actor, in: combatants, effects: [act: actor]}
    actions:
      jab:
        text: Step in and jab.
        phase: turn
        choose: {target: combatants where it.side != actor.side}
        effects:
          - set:
              actor.at: toward(actor.at, target.at, 1)
          - {emit: harm, with: {target: target, amount: 1}}
    events:
      harm:
        fields: {target: combatant, amount: int}
        effects:
          - say: "{target} takes {amount}."
          - subtract: {target.hp: amount}
"""
FIGHT = """
    format: 1
    name: NAME
    text: NAME
    ruleset: game.yaml
    rounds: 2
    sides:
      us: {name: NAME, members: {ann: {name: NAME}}}
      them: {members: {bob: {at: [9, 0]}}}
"""
HOUSE = """
    format: 1
    name: NAME
    triggers:
      sharp: {text: NAME, before: harm, effects: [add: {amount: 1}]}
"""
COMMANDS = {
    "run": ["--seed", 1],
    "book": [],
    "simulate": ["--seed", 1, "--runs", 20, "--jobs", 1],
    "compare": ["--seed", 1, "--runs", 20, "--jobs", 1],
}


@pytest.fixture(scope="module")
def browser():
    yield from chromium_for_tests()


@pytest.fixture
def visit(browser, cli, write):
    """Opens a command's page at phone width. A request, a dialog or a console error fails the test."""
    for name, text in (("game.yaml", GAME), ("fight.yaml", FIGHT), ("house.yaml", HOUSE)):
        write(name, text.replace("NAME", json.dumps(HOSTILE)))
    faults, opened = [], []

    def open_page(*words, status=0, **settings):
        result = cli(*words, "--html", "page.html")
        assert result.exit_code == status, result.stderr
        address = Path("page.html").resolve().as_uri()
        opened.append(page := browser.new_page(viewport={"width": 375, "height": 700}, **settings))
        page.set_default_timeout(30_000)
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield open_page
    for page in opened:
        page.close()
    assert faults == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 375


def current(page):
    return page.inner_text("[aria-current]")


def hit_points(page, name="Bob"):
    """What is shown, after the old value if it has just changed."""
    cell = page.locator("#cast tr", has=page.get_by_text(name, exact=True)).locator("[data-cell='4']")
    return cell.evaluate("cell => [...cell.childNodes].map(node => node.textContent)")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("game", shipped.rulesets())
def test_a_shipped_games_page_fits_a_phone(visit, game, command):
    encounter, options = f"{game}/{next(iter(shipped.encounters(game)))}", COMMANDS[command]
    if command == "compare":
        Path("same.yaml").write_text("{format: 1, name: same}", encoding="utf-8")
        options = [*options, "--with", "same.yaml"]
    page = visit(command, encounter, *options, *["--no-script"] * (command == "run"))
    assert page.inner_text("h1")
    assert fits(page)


@pytest.mark.parametrize(
    "words", [*([name, *rest] for name, rest in COMMANDS.items()), ["book", "--changes"]]
)
def test_hostile_names_stay_text(visit, words):
    page = visit(*words, "fight.yaml", "--with", "house.yaml")
    page.keyboard.press("End")
    assert HOSTILE in page.text_content("main")
    assert page.title() != "owned"
    assert page.locator("img").count() == 0
    assert fits(page)


def test_keys_step_by_line_and_by_round_and_changes_are_marked(visit):
    page = visit("run", "fight.yaml")
    for key, line, shown in [
        ("ArrowRight", "Round 1", ["5"]),
        ("ArrowRight", "Bob takes 1.", ["5", "4"]),
        ("Shift+ArrowRight", "Round 2", ["4"]),
        ("End", "Stopped after 2 rounds, with the fight still undecided.", ["3"]),
        ("Shift+ArrowLeft", "Round 2", ["4"]),
        ("Home", "The start", ["5"]),
        ("ArrowLeft", "The start", ["5"]),
    ]:
        page.keyboard.press(key)
        assert (current(page), hit_points(page)) == (line, shown)


def test_the_buttons_and_the_slider_work_from_the_keyboard(visit):
    page = visit("run", "fight.yaml")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert current(page) == "Round 1"
    page.focus("#slider")
    page.keyboard.press("ArrowRight")
    assert current(page) == "Bob takes 1."
    page.fill("#slider", "4")
    assert current(page) == "Round 2"


def test_a_line_shows_its_rules_and_moves_its_token(visit):
    page = visit("run", "fight.yaml", "--with", "house.yaml")
    token = page.locator("#map .token.side-0")
    start = token.bounding_box()["x"]
    page.get_by_text("Bob takes 2.").first.click()
    assert page.locator("#why b").all_inner_texts() == ["Harm", "Jab", "Turn", "Round", "Sharp"]
    assert "Step in and jab. game.yaml:13" in page.inner_text("#why")
    assert token.bounding_box()["x"] > start


def test_the_fight_reads_without_a_script_and_on_paper(visit):
    bare, printed = visit("run", "fight.yaml", java_script_enabled=False), visit("run", "fight.yaml")
    printed.emulate_media(media="print")
    for page in (bare, printed):
        assert page.inner_text("#story").count("Bob takes 1.") == 2
        assert "Step in and jab." in page.inner_text("#rules")
        assert not page.is_visible("#controls")
    assert hit_points(bare) == ["3"]


def test_a_crowd_is_stored_as_changes_and_ends_as_the_fight_did(visit, cli, write):
    sides = "{a: {members: {red: {count: 100}}}, b: {members: {blue: {count: 100}}}}"
    write("crowd.yaml", f"{{format: 1, ruleset: brawl, seed: 1, rounds: 2, sides: {sides}}}")
    page = visit("run", "crowd.yaml")
    assert len(page.text_content("#data")) < 60 * (page.locator(".line").count() + 200)
    page.keyboard.press("End")
    everyone = cli("run", "crowd.yaml", "--json").data["combatants"].values()
    shown = page.locator("#cast tr:not(.side) [data-cell='4']").all_text_contents()
    assert shown == [str(who["hp"]) for who in everyone]


def test_the_contents_lead_to_their_chapters_by_keyboard(visit):
    page = visit("book", "brawl")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text(":target h2") == "Actions"


@pytest.mark.parametrize(
    ("rules", "last_told", "bob"),
    [
        ("triggers: {slip: {after: harm, effects: [say: '{1 / (target.hp - 4)}']}}", "Bob takes 1.", ["4"]),
        ("combatant: {hp: {default: 5 // (1d1 - 1)}}", "The start", None),
    ],
    ids=["in a round", "in the set-up"],
)
def test_a_fight_that_a_fault_ends_is_shown_up_to_the_fault(visit, write, rules, last_told, bob):
    write("slip.yaml", f"format: 1\nname: slip\n{rules}")
    page = visit("run", "fight.yaml", "--with", "slip.yaml", status=1)
    assert "slip.yaml:3" in page.inner_text(".failure")
    page.keyboard.press("End")
    assert current(page) == "Stopped by an error."
    assert hit_points(page) == bob if bob else not page.locator("#cast tbody").count()
    page.keyboard.press("ArrowLeft")
    assert current(page) == last_told


def on_a_map(write):
    """A file with a picture, and a door whose name is markup. Vex walks through it and fells Grub."""
    dot = "iVBORw0KGgo="
    write("hall.uvtt", json.dumps({"resolution": {"map_size": {"x": 6, "y": 1}}, "image": dot}))
    members = {
        "squad": {"vex": {"at": [2, 2], "attack_bonus": 99}},
        "cult": {"grub": {"at": [27, 2], "hp": 1}},
    }
    fight = {
        "format": 2,
        "ruleset": "warband",
        "map": {"file": "hall.uvtt", "doors": [{"points": [[15, 0], [15, 5]], "name": HOSTILE}]},
        "sides": {side: {"members": each} for side, each in members.items()},
    }
    fight["sides"]["cult"] |= {"tactic": "idle"}
    return write("mapped.yaml", json.dumps(fight))


def test_a_replay_shows_the_picture_the_door_opening_and_the_route(visit, write):
    page = visit("run", on_a_map(write))
    assert page.locator(".battlemap image").get_attribute("href").startswith("data:image/png")
    assert page.locator(".door.solid").evaluate("door => door.style.display") == ""
    page.get_by_text("closes with Grub").first.click()
    assert page.locator(".door.solid").evaluate("door => door.style.display") == "none"
    assert page.locator(".route").get_attribute("points") == "0.5,0.5 2.5,0.5 4.5,0.5"
    assert page.title() != "owned"


def test_a_simulation_shows_where_figures_fall(visit, write):
    page = visit("simulate", on_a_map(write), "--runs", 5, "--jobs", 1)
    assert page.locator(".battlemap circle title").all_text_contents() == [
        "cult at [27.5, 2.5]: 5 in 5 fights"
    ]
