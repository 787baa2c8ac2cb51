"""A real workbench and a real Chromium, for tests, benchmarks and screenshots."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import urlencode

import pytest

#: The headless shell is the same browser without a window's furniture, and opens a page much sooner.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
#: A name that does harm wherever it is taken for markup, a template or a script.
HOSTILE = """<img src=x onerror=alert(1)></script>{{ 7*7 }} "a" 'b' ${alert(2)}"""


class Workbench:
    """`rulewright web`, for the length of a `with`."""

    def __init__(self, folder, port=0):
        self.folder, self._log = Path(folder), TemporaryFile("a+")  # noqa: SIM115
        command = [sys.executable, "-m", "rulewright", "web", folder, "--no-browser", "--port", str(port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._log, text=True)
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\?key=(\S+)", self.process.stdout.readline())
        assert found, self.log()
        self.url, self.origin, self.port, self.key = found[0], found[1], int(found[2]), found[3]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def open(self, page, route="/", **query):
        page.goto(f"{self.origin}{route}?{urlencode(query | {'key': self.key})}")
        return connected(page)


def connected(page):
    """Waits until clicks reach the server, as after a reload or a link."""
    page.wait_for_function("window.did_handshake")
    return page


def chromium_for_tests():
    """For a fixture to yield from. Outside CI, a machine without it skips the tests."""
    if not os.environ.get("CI"):
        pytest.importorskip("playwright")
        if not CHROMIUM:
            pytest.skip("Chromium is not installed")
    with chromium() as launched:
        yield launched


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
