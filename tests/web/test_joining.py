"""Where a figure stands when the Encounters screen adds it."""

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
