"""The manual's examples are run, and its links are followed.

A block that starts with `# NAME.yaml`, `# NAME.py` or `# NAME.txt` is a file. In a `console` block each
`$` line is a command, and the lines under it must be in its output, in order; `...` skips.
"""

import re
import shlex
import subprocess
import sys

import pytest

from checkout import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def pattern(shown):
    pieces = [piece for line in shown.splitlines() for piece in line.split("...") if piece.strip()]
    return [" ".join(piece.split()) for piece in pieces]


def output_of(command, cli):
    program, *words = shlex.split(command, comments=True)
    if program == "python":
        done = subprocess.run([sys.executable, *words], capture_output=True, encoding="utf-8", check=False)
        return done.returncode, done.stdout + done.stderr
    assert program == "rulewright"
    result = cli(*words, input="")
    return result.exit_code, result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_do_what_the_page_says(page, cli, write):
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := re.match(r"# ([\w/-]+\.(yaml|py|txt))\n", text):
            write(named[1], text)
        for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:] if language == "console" else ():
            command, _, shown = example.partition("\n")
            status, output = output_of(command, cli)
            assert bool(status) == (command.endswith("# fails") or "error[" in shown), f"{command}\n{output}"
            left = " ".join(output.split())
            for piece in pattern(shown):
                assert piece in left, f"{command}\nlacks: {piece}\n{output}"
                left = left.partition(piece)[2]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
