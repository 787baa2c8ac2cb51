"""One workbench and one Chromium for all the tests of a process. Each test starts with an empty folder."""

import os
import shutil
from textwrap import dedent

import pytest

from workbench import Workbench, chromium_for_tests


@pytest.fixture(scope="session")
def workbench(tmp_path_factory):
    if not os.environ.get("CI"):
        pytest.importorskip("nicegui")
    with Workbench(tmp_path_factory.mktemp("workbench") / "campaign") as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: other tests start Playwright too, and a thread can have it only once."""
    yield from chromium_for_tests()


@pytest.fixture(scope="package")
def context(browser, workbench):
    """Shared, so that the scripts are fetched and compiled once."""
    context = browser.new_context(viewport={"width": 1360, "height": 860}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    context.request.get(workbench.url)
    return context


@pytest.fixture
def folder(workbench, monkeypatch):
    """The served folder, which is also the working one, so that `cli` sees the same files."""
    for each in workbench.folder.iterdir():
        shutil.rmtree(each) if each.is_dir() and not each.is_symlink() else each.unlink()
    monkeypatch.chdir(workbench.folder)
    return workbench.folder


@pytest.fixture
def write(folder):
    def write_file(name, text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    return write_file


@pytest.fixture
def visit(context, workbench, folder):
    """`visit("/rules", file=...)` gives a live page.

    A request to anywhere else, an alert, a script's error or a traceback in the server fails the test.
    """
    faults, logged = [], len(workbench.log())

    def note_request(request):
        if not request.url.startswith((workbench.origin, "data:", "blob:", "about:")):
            faults.append(request.url)

    def open_page(route="/", **query):
        page = context.new_page()
        page.on("request", note_request)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return workbench.open(page, route, **query)

    yield open_page
    for page in context.pages:
        page.evaluate("() => { try { localStorage.clear() } catch {} }")
        page.close()
    context.clear_cookies(name="rulewright-theme")
    assert not faults
    assert "Traceback" not in workbench.log()[logged:], workbench.log()[logged:]
