"""Where the Encounters screen puts a new figure, and what its form shows."""

import pytest
import yaml

from prep import RAMS
from rulewright.encounters.revision import Revision


def test_figures_added_together_do_not_share_a_place(write):
    sheet = pytest.importorskip("rulewright.web.encounters.sheet")
    write("rams.yaml", RAMS)
    text = "format: 2\nruleset: rams.yaml\nsides:\n  hill:\n    members:\n      ann: {spot: [0, 0]}\n"
    revision = Revision(str(write("field.yaml", text)), text)
    for name in ("Bo", "Cy"):
        sheet.join(revision, "hill", None, name, {"spot": [0, 5]})
    members = yaml.safe_load(revision.text)["sides"]["hill"]["members"]
    assert [each["spot"] for each in members.values()] == [[0, 0], [0, 5], [0, 10]]


def test_a_figures_form_shows_the_maximum_of_a_number_that_it_shows(write):
    sheet = pytest.importorskip("rulewright.web.encounters.sheet")
    fields = (
        "{cap: int, hp: {type: int, max: self.cap}, " + ", ".join(f"odd_{n}: int" for n in range(9)) + "}"
    )
    game = "format: 2\nname: game\nphases: {round: {}}\nreport: {fields: [hp]}\n"
    write("game.yaml", f"{game}kinds: {{combatant: {fields}}}\n")
    text = "format: 2\nruleset: game.yaml\ncatalog: {ewe: {kind: combatant, hp: 0}}\n"
    text += "sides: {hill: {members: {ann: {from: ewe}}}}\n"
    (ann,) = sheet.sheet_of(str(write("field.yaml", text)), text, ()).members
    shown = {each.key for each in ann.inputs if each.prominent}
    assert {"hp", "cap"} <= shown
    assert "odd_0" not in shown
