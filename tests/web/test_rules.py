"""Start and Rules, in Chromium, through whole jobs."""

import json

import pytest

from rulewright.source import shipped
from workbench import HOSTILE, connected

expect = pytest.importorskip("playwright.sync_api").expect

GAME = """
    format: 2
    name: NAME
    text: NAME
    combatant:
      grit: {type: int, default: 3, text: NAME}
    report: {fields: [grit], states: {steady: self.grit > 0}}
    phases:
      round: {steps: [turn]}
      turn: {for: actor, in: combatants, effects: [act: actor]}
    actions:
      taunt:
        phase: turn
        choose: {target: combatants where it.side != actor.side}
        effects: [{emit: rattle, with: {target: target, amount: 1}}]
    events:
      rattle:
        text: NAME
        fields: {target: combatant, amount: int}
        effects:
          - say: "{target} is rattled."
          - subtract: {target.grit: amount}
          - if: target.grit <= 0
            then: [end: first(sides where it != target.side)]
""".replace("NAME", json.dumps(HOSTILE))
FIGHT = f"""
    format: 2
    name: {json.dumps(HOSTILE)}
    ruleset: game/ruleset.yaml
    rounds: 5
    sides:
      us: {{members: {{ann: {{name: {json.dumps(HOSTILE)}}}}}}}
      them: {{members: {{bob: {{}}}}}}
"""
RULE = """format: 2
extends: game/ruleset.yaml
triggers:
  sting:
    before: rattle
    when: target.side == us_or_them
    effects: [add: {amount: 2}]
"""
PLAIN = "format: 2\nname: plain\nextends: brawl\n"


def retype(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def add(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.locator(".rw-panel")


def test_from_an_empty_folder_to_a_cookbook_rule_that_fires_and_has_a_test(visit, folder, cli):
    page = visit("/")
    expect(page.get_by_role("tab")).to_have_count(len(shipped.rulesets()))
    page.get_by_role("link", name="Write a house rule").click()
    connected(page).get_by_role("button", name="Give a free attack").click()
    press(page, "Create")
    expect(page.locator(".rw-panel")).to_contain_text("Carry the blow on to another foe")
    expect(tab(page, "Fight").locator(".rw-marked", has_text="cleaves on into").first).to_be_visible()
    press(page, "Keep it as a test")
    press(page, "Keep")
    expect(page.locator(".rw-panel")).to_contain_text("1 test, and every rule fired")
    assert cli("test", "my-cleave-test.yaml").exit_code == 0

    # The test follows the text in the editor, not the file.
    retype(page, (folder / "my-cleave.yaml").read_text().replace("cleaves < attacker.level", "cleaves > 9"))
    expect(page.locator(".rw-panel")).to_contain_text("No test makes these fire: cleave")
    expect(tab(page, "Why")).to_contain_text("did not fire in")
    expect(page.locator(".rw-panel")).to_contain_text("Stopped: cleaves > 9 is false")
    assert {each.name for each in folder.iterdir()} == {
        ".rulewright",
        "my-cleave.yaml",
        "my-cleave-test.yaml",
    }


def test_a_homebrewed_game_with_names_that_are_html_gets_every_panel(visit, write, folder):
    write("game/ruleset.yaml", GAME)
    write("fight.yaml", FIGHT)
    page = visit("/")
    expect(page.get_by_role("heading", name=HOSTILE)).to_have_count(2)
    page.get_by_role("link", name="Watch", exact=True).first.click()
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_have_text(HOSTILE)

    page = visit("/rules")
    page.locator("summary", has_text="rattle").first.click()
    expect(page.locator(".rw-fields dt")).to_have_text(["target", "amount"])
    press(page, "Before it")
    press(page, "Create")
    expect(page.locator(".rw-panel")).to_contain_text(f"Before rattle, target is {HOSTILE}, amount is 1.")

    # An emoji is two units to the browser and one to the checker.
    retype(page, "# 🎲🎲\n" + RULE.replace("target.side == us_or_them", "target.gritt > 0"))
    expect(page.locator(".rw-underline")).to_have_text("gritt")
    press(page, "Change to grit")
    expect(page.get_by_text("No problems.")).to_be_visible()
    page.locator(".cm-line", has_text="when:").click()
    page.keyboard.press("End")
    page.keyboard.insert_text(" and target.")
    page.keyboard.type("gr")
    expect(page.locator(".cm-completionInfo")).to_have_text(HOSTILE)
    page.get_by_role("option", name="grit").click()
    page.keyboard.insert_text(" < 9")
    expect(page.locator(".cm-content")).to_contain_text("target.grit > 0 and target.grit < 9")

    # Each blow is now 3, so the first ends it: one round in place of three.
    rounds = tab(page, "Odds").get_by_role("row", name="rounds")
    expect(rounds).to_contain_text("3.00")
    expect(rounds).to_contain_text("1.00")
    tab(page, "Game").locator("summary", has_text="rattle").first.click()
    press(page, "After it")
    expect(page.locator(".cm-content")).to_contain_text("after_rattle:")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert "# 🎲🎲" in (saved := (folder / "before-rattle.yaml").read_text()) and "after: rattle" in saved

    word = page.locator(".cm-line", has_text="before: rattle")
    word.hover(position={"x": 135, "y": 10})
    expect(page.locator(".rw-help")).to_contain_text("event rattle(target: combatant, amount: int)")
    page.locator(".rw-help a").click()
    expect(page.get_by_role("heading", name="game/ruleset.yaml")).to_be_visible()
    expect(page.locator(".cm-activeLine")).to_have_text("  rattle:")


@pytest.mark.parametrize("name", ["srd5/flanking", "wfrp3/reroll-initiative"])
def test_a_shipped_house_rule_is_shown_firing_and_cannot_be_changed(visit, name):
    page = visit("/rules", file=name, tab="Fight")
    expect(page.locator(".rw-panel")).to_contain_text("fires in this fight")
    expect(page.get_by_role("button", name="Save")).to_have_count(0)


def test_typing_survives_a_reload_and_nobodys_change_is_overwritten_unasked(visit, write, folder):
    file = folder / write("rule.yaml", PLAIN)
    one, two = visit("/rules", file="rule.yaml"), visit("/rules", file="rule.yaml")
    add(one, "# one\n")
    add(two, "# two\n")
    press(two, "Save")
    expect(two.get_by_text("Saved", exact=True)).to_be_visible()

    one.reload()
    expect(one.get_by_text("Not saved, and the file has changed on disk")).to_be_visible()
    press(one, "Save")
    press(one, "Cancel")
    expect(one.get_by_role("dialog")).to_have_count(0)
    assert file.read_text() == PLAIN + "# two\n"
    press(one, "Save")
    press(one, "Keep mine")
    expect(one.get_by_text("Saved", exact=True)).to_be_visible()
    assert file.read_text() == PLAIN + "# one\n"
    assert (folder / "rule.yaml.bak").read_text() == PLAIN + "# two\n"

    # A tab with nothing unsaved follows the disk; one with something can give it up.
    expect(two.locator(".cm-content")).to_contain_text("# one")
    add(two, "# lost\n")
    expect(two.get_by_text("Not saved")).to_be_visible()
    file.write_text(PLAIN + "# disk\n")
    press(two, "Save")
    press(two, "Load the other")
    expect(two.locator(".cm-line")).to_have_text([*PLAIN.splitlines(), "# disk", ""])


def test_a_wrong_file_or_a_runaway_rule_gives_a_message_and_the_server_goes_on(visit, write, folder):
    (folder.parent / "private.yaml").write_text("format: 2\nname: hidden\n")
    (folder / "link.yaml").symlink_to(folder.parent / "private.yaml")
    (folder / "picture.yaml").write_bytes(bytes(range(256)))
    write("random.py", "raise SystemExit('a worker ran a file of the folder')")
    for name, told in (("link.yaml", "outside the folder"), ("picture.yaml", "not a text file")):
        expect(visit("/rules", file=name).get_by_role("alert")).to_contain_text(told)
    page = visit("/rules", file=write("rule.yaml", "format: 2\nextends: ../private.yaml\n"), tab="Fight")
    expect(page.get_by_label("Problems")).to_contain_text("outside the folder")
    retype(
        page,
        PLAIN
        + "triggers:\n  echo: {before: damage, effects: [{emit: damage, with: {target: target, amount: 1}}]}",
    )
    expect(page.locator(".rw-panel")).to_contain_text("This fight stopped at an error")
    retype(page, "")
    expect(page.get_by_label("Problems")).to_contain_text("is empty")
