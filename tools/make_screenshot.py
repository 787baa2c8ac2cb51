"""Takes docs/workbench.png: the Table, some way into a real game on a map."""

import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests" / "support"))
from workbench import Workbench, chromium, connected  # noqa: E402

ENCOUNTER, SEED, ANSWERS = "srd5/the-barrow", "1", 8


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Workbench(Path(folder, "my-campaign")) as bench,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1360, "height": 800}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        bench.open(page, "/table", file=ENCOUNTER)
        page.get_by_label("Seed for the dice").fill(SEED)
        page.get_by_role("button", name="Begin").click()
        (button := page.locator(".tb-suggestion")).wait_for()
        connected(page)
        for _ in range(ANSWERS):
            version = page.locator(".tb-question").get_attribute("data-version")
            button.click()
            page.locator(f".tb-question:not([data-version='{version}'])").wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(3000)
        page.screenshot(path=ROOT / "docs" / "workbench.png")


if __name__ == "__main__":
    main()
