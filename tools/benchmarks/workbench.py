"""How long the workbench keeps one waiting, in Chromium, from the key or the click to the page's change.

    python tools/benchmarks/workbench.py [errors] [answer] [estimate]

The first of each series warms the workers, and is given apart. On a busy machine read the CPU time, which is
that of the server and its workers; it leaves out the browser.
"""

import sys
import tempfile
from contextlib import chdir, suppress
from pathlib import Path
from statistics import median

import psutil

from rulewright.starters.new_files import write_starter

sys.path.insert(0, str(Path(__file__).parents[2] / "tests" / "support"))
from workbench import Workbench, chromium, connected

#: Runs in the page, so that the time of driving the browser is not counted.
STOPWATCH = """([event, test]) => {
    const done = eval(test);
    window.taken = new Promise((resolve) => addEventListener(event, () => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
            if (!done()) return;
            observer.disconnect();
            resolve((performance.now() - start) / 1000);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, { capture: true, once: true }));
}"""


def cpu(bench):
    server, total = psutil.Process(bench.process.pid), 0.0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def timed(bench, page, event, test, act):
    page.evaluate(STOPWATCH, [event, test])
    before = cpu(bench)
    act()
    return page.evaluate("taken"), cpu(bench) - before


def rest(bench, page):
    """Until the work that the last step left behind is done."""
    before = -1
    while (now := cpu(bench)) - before > 0.06:
        before = now
        page.wait_for_timeout(2200)


def copy(sort, name):
    return write_starter(sort, Path(f"{name.replace('/', '-')}.yaml"), original=name).paths[0].name


def errors(bench, page, name):
    """A letter too many in a name in an expression, until it is underlined."""
    lines = Path(file := copy("house-rule", name)).read_text(encoding="utf-8").splitlines()
    line = max(number for number, text in enumerate(lines) if " and " in text and "target" in text)
    bench.open(page, "/rules", file=file, line=line + 1)
    page.locator(".cm-focused").wait_for()
    for _ in range(lines[line].index("target") + len("target")):
        page.keyboard.press("ArrowRight")
    for _ in range(6):
        page.get_by_text("No problems.").wait_for()
        rest(bench, page)
        underlined = "() => document.querySelector('.rw-underline')"
        yield timed(bench, page, "keydown", underlined, lambda: page.keyboard.press("7"))
        page.keyboard.press("Backspace")


def answer(bench, page, name):
    """A click on the suggestion, until the next question."""
    bench.open(page, "/table", file=name)
    page.get_by_label("Seed for the dice").fill("1")
    page.get_by_role("button", name="Begin").click()
    (button := page.locator(".tb-suggestion")).wait_for()
    connected(page)
    for _ in range(21):
        page.wait_for_timeout(400)
        asked = """{
            const version = () => document.querySelector('.tb-question').dataset.version, old = version();
            () => version() !== old
        }"""
        yield timed(bench, page, "click", asked, button.click)


def estimate(bench, page, name):
    """One figure more or fewer, until there is a chance to win."""
    bench.open(page, "/encounters", file=copy("encounter", name))
    for turn in range(4):
        page.locator(".rw-odds[data-state=settled]").wait_for()
        rest(bench, page)
        button = page.locator(f"[aria-label^='How many'][aria-label$=': {'less' if turn % 2 else 'more'}']")
        fresh = """{
            let stale = false;
            () => {
                const now = document.querySelector('.rw-odds').dataset.state === 'stale';
                return (stale ||= now) && !now;
            }
        }"""
        yield timed(bench, page, "click", fresh, button.last.click)


MEASURES = {
    errors: (0.3, ["warband/cleave", "srd5/flanking"]),
    answer: (0.2, ["warband/skirmish", "srd5/the-barrow"]),
    estimate: (2, ["warband/skirmish", "srd5/the-barrow"]),
}


def main(wanted):
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        Workbench(folder) as bench,
        chromium() as browser,
    ):
        for measure, (target, names) in MEASURES.items():
            for name in names if not wanted or measure.__name__ in wanted else ():
                page = browser.new_page(viewport={"width": 1360, "height": 860})
                page.set_default_timeout(120_000)
                (first, _), *others = measure(bench, page, name)
                page.close()
                seconds, work = zip(*others, strict=True)
                print(
                    f"{measure.__name__}, {name}: median {median(seconds):.2f} s (target {target} s), "
                    f"worst {max(seconds):.2f}, first {first:.2f}; CPU median {median(work):.2f}, "
                    f"worst {max(work):.2f}",
                    flush=True,
                )


if __name__ == "__main__":
    main(sys.argv[1:])
