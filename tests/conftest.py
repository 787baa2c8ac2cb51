"""Ways to use the product as its users do."""

import gc
import json
import os
import re
from textwrap import dedent

import pytest
from click.testing import CliRunner

from checkout import ROOT
from rulewright.cli.main import rulewright
from rulewright.source import files, shipped
from stage import Stage

# Commands started by tests run this checkout, and need not compile it afresh each time.
os.environ["PYTHONPATH"] = str(ROOT / "interpreter")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# As the command line does: loading builds many small objects, and frees few.
gc.set_threshold(100_000, 20, 100)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    lines = (ROOT / "tests" / "exhaustive.txt").read_text(encoding="utf-8").splitlines()
    slow = re.compile("|".join(line for line in lines if not line.startswith("#")))
    for item in items:
        if slow.search(item.nodeid):
            item.add_marker(pytest.mark.exhaustive)


@pytest.fixture(autouse=True, scope="session")
def _state_folder(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True, scope="session")
def _shipped_files_parsed_once():
    """Parsing is near half of loading a game, and no node is changed once it is built."""
    read_text, trees = files.read_text, {}

    def remembered(source, findings):
        if not shipped.home_of(source.path):
            return read_text(source, findings)
        if (key := (source.name, source.path, source.text)) not in trees:
            tree = read_text(source, findings)
            if list(findings) or source.text != source.path.read_text(encoding="utf-8"):
                return tree
            trees[key] = tree
        return trees[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "read_text", remembered)
        yield


@pytest.fixture
def cli():
    """Runs a command. The result has `exit_code`, `stdout`, `stderr` and, after `--json`, `data`."""

    def invoke(*words, input=None):
        result = CliRunner().invoke(rulewright, list(map(str, words)), input=input, catch_exceptions=False)
        result.data = json.loads(result.stdout) if "--json" in words and result.stdout else None
        return result

    return invoke


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into an empty working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    return write_file


@pytest.fixture
def stage(cli, write):
    return Stage(cli, write)
