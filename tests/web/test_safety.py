"""Who gets in, and which files can be reached."""

import json
import socket
import sys
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest

from rulewright.source import confinement, saving

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
PLACES = {
    "/": 200,
    "/static/workbench.css": 200,
    "/favicon.ico": 200,
    "/_nicegui_ws/socket.io/?EIO=4&transport=polling": 200,
    SOCKET: 101,
    "/nowhere": 404,
}


def ask(workbench, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", workbench.port, timeout=60)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, path, headers=headers | (UPGRADE if path == SOCKET else {}))
    answer = connection.getresponse()
    connection.close()
    return answer


@pytest.fixture
def cookie(workbench):
    return ask(workbench, f"/favicon.ico?key={workbench.key}").headers["set-cookie"].partition(";")[0]


@pytest.mark.parametrize("path", PLACES)
def test_every_page_file_and_socket_needs_the_key_and_our_own_host_and_origin(workbench, cookie, path):
    assert ask(workbench, path, Cookie=cookie, Origin=workbench.origin).status == PLACES[path]
    for headers in (
        {},
        {"Cookie": cookie[:-1]},
        {"Cookie": cookie, "Host": f"elsewhere.example:{workbench.port}"},
        {"Cookie": cookie, "Origin": "http://elsewhere.example"},
        {"Cookie": cookie, "Origin": f"http://127.0.0.1:{workbench.port + 1}"},
        {"Cookie": cookie, "Origin": "null"},
        {"Cookie": cookie, "Sec_Fetch_Site": "same-site"},
    ):
        assert ask(workbench, path, **headers).status == 403, headers


def test_a_wrong_key_is_refused_whatever_its_letters(workbench):
    assert {ask(workbench, f"/?key={key}").status for key in ("", "x", "%C3%A9", "%FF")} == {403}


def test_the_cookie_is_named_for_its_port_so_that_two_workbenches_do_not_clash(workbench, cookie):
    assert cookie == f"rulewright-{workbench.port}={workbench.key}"


def test_it_listens_on_this_computer_alone(workbench):
    sockets = psutil.Process(workbench.process.pid).net_connections()
    assert [tuple(each.laddr) for each in sockets if each.status == "LISTEN"] == [
        ("127.0.0.1", workbench.port)
    ]


def test_a_huge_upload_is_refused_before_it_is_read(workbench, cookie):
    assert ask(workbench, "/", "POST", Cookie=cookie, Content_Length=str(2**30)).status == 413
    assert ask(workbench, "/", "POST", Cookie=cookie, Transfer_Encoding="chunked").status == 411
    assert ask(workbench, "/", Cookie=cookie).status == 200


def test_a_port_that_is_taken_is_said_to_be(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("web", tmp_path, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "cannot be used: address already in use" in result.stderr


def test_without_the_extra_the_line_that_installs_it_is_printed(cli, monkeypatch):
    import tomllib

    from checkout import ROOT

    (needed,) = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"][
        "web"
    ]
    monkeypatch.setitem(sys.modules, "nicegui", None)
    result = cli("web")
    assert result.exit_code == 1
    assert f'-m pip install "{needed}"' in result.stderr


@pytest.fixture
def confined(tmp_path, monkeypatch):
    """A folder with private files beside it, and links that lead to them."""
    (inside := tmp_path / "inside").mkdir()
    (tmp_path / "private.yaml").write_text("format: 2\nname: hidden\nhidden_key: 1\n")
    (tmp_path / "private.dd2vtt").write_text('{"hidden": 1}')
    (inside / "link.yaml").symlink_to(tmp_path / "private.yaml")
    (inside / "up").symlink_to(tmp_path)
    monkeypatch.chdir(inside)
    monkeypatch.setenv(confinement._VARIABLE, str(inside.resolve()))
    return tmp_path


@pytest.mark.parametrize("name", ["../private.yaml", "link.yaml", "up/private.yaml", "../privat.yaml"])
@pytest.mark.parametrize(
    "text",
    [
        "extends: NAME",
        "extends: brawl\ninclude: [NAME]",
        "ruleset: NAME\nsides: {}",
        "ruleset: brawl\nhouse_rules: [NAME]\nsides: {}",
        "ruleset: brawl\ninclude: [NAME]\nsides: {}",
    ],
)
def test_a_file_cannot_name_its_way_out_of_the_folder(confined, cli, text, name):
    Path("mine.yaml").write_text(f"format: 2\nname: mine\n{text.replace('NAME', name)}\n")
    found = cli("lint", "mine.yaml", "--json").data["diagnostics"]
    assert "outside-folder" in [each["code"] for each in found]
    assert "hidden" not in json.dumps(found)


def test_nor_can_a_map(confined, cli):
    Path("mine.yaml").write_text(
        "format: 2\nname: mine\nruleset: srd5\nmap: {file: up/private.dd2vtt}\n"
        "sides: {a: {members: {x: {}}}, b: {members: {y: {}}}}\n"
    )
    assert "outside-folder" in cli("run", "mine.yaml").stderr


def test_shipped_files_are_still_read(confined, cli):
    assert cli("run", "brawl/docks").exit_code == 0


@pytest.mark.parametrize("name", ["../new.yaml", "link.yaml", "up/deep/new.yaml"])
@pytest.mark.parametrize(
    "how", [saving.create, saving.save, lambda path, text: saving.TrackedFile(path).save(text)]
)
def test_nothing_is_written_outside_the_folder(confined, name, how):
    with pytest.raises(saving.SaveError, match="outside the folder"):
        how(Path(name), "lost")
    assert sorted(each.name for each in confined.iterdir()) == ["inside", "private.dd2vtt", "private.yaml"]
    assert "hidden" in (confined / "private.yaml").read_text()
