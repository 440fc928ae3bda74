import re
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest
import segno

from golfscore.cli import address, welcome
from tests.support.assets import linked_assets
from tests.support.server import Server
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def test_the_qr_code_holds_the_link(server):
    dark = {" ": (1, 1), "▀": (0, 1), "▄": (1, 0), "█": (0, 0)}
    rows = []
    for line in server.output.partition("\n\n")[0].splitlines():
        rows += zip(*(dark[block] for block in line), strict=True)
    expected = list(segno.make_qr(server.join_url).matrix_iter(border=2))
    assert rows[: len(expected)] == expected


def test_static_files_are_hashed_compressed_and_kept_for_good(server):
    visitor = Visitor(server).join()
    assets = linked_assets(visitor, visitor.start_game())
    assert {"css", "js"} <= {path.rpartition(".")[2] for path in assets}
    for path, reply in assets.items():
        assert re.search(r"\.[0-9a-f]{12}\.", path)
        assert "immutable" in reply.headers["Cache-Control"]
        if path.endswith((".css", ".js")) and len(reply.text) > 1000:
            assert reply.headers["Content-Encoding"] == "gzip"


@pytest.mark.parametrize("phones", [1, 20])
def test_half_a_form_is_not_believed_and_holds_nobody_up(server, phones):
    visitor = Visitor(server).join()
    game = visitor.start_game()
    whole = "hand=4&hand=23"
    with ExitStack() as stalled:
        for _ in range(phones):
            stalled.enter_context(
                visitor.send("POST", f"{game}holes/1", whole[:-1], {"Content-Length": len(whole)})
            )
        assert visitor.get(f"{game[:-1]}.json").json()["holes"] == []
    assert visitor.get(f"{game[:-1]}.json").json()["holes"] == []

    visitor.request("POST", f"{game}holes/1", whole)

    assert visitor.get(f"{game[:-1]}.json").json()["holes"][0]["scores"] == [4, 23]


def test_a_taken_port(server, refusal):
    line = refusal("--host", "127.0.0.1", "--port", str(server.port))
    assert f"Port {server.port} is already in use" in line
    assert "--port 8000" in line


@pytest.mark.parametrize("flag", ["--port=eighty", "--port=65536", "--workers=0", "--prot=1"])
def test_a_bad_flag(refusal, flag):
    assert flag.partition("=")[0] in refusal("serve", "--host", "127.0.0.1", flag)


def test_games_links_and_browsers_outlast_a_crash_and_a_plain_console():
    with Server(PYTHONIOENCODING="ascii") as server:
        link, visitor = server.join_url, Visitor(server).join()
        game = visitor.start_game()
        visitor.post(f"{game}holes/1", hand=[7, 12])
        server.process.kill()
        server.process.wait()
        server.start()
        assert server.join_url == link
        assert visitor.get(f"{game[:-1]}.json").json()["holes"][0]["scores"] == [7, 12]
        assert "?" not in server.output


def test_errors_are_logged_but_neither_visits_nor_secrets():
    with Server() as server:
        visitor = Visitor(server).join()
        visitor.get("/healthz")
        visitor.get("/nowhere")
        with closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as database:
            database.execute("DROP TABLE scorer_link")
        assert visitor.get(server.join_path).status == 503

        assert "no such table: scorer_link" in server.errors
        assert server.join_path not in server.errors
        assert not re.search("healthz|nowhere", server.output + server.errors)


@pytest.mark.parametrize(
    ("addresses", "host", "advice"),
    [(["192.168.0.7", "10.0.0.2"], "192.168.0.7", "Scan"), ([], "localhost", "Only this computer")],
)
def test_the_link_names_the_likeliest_address(monkeypatch, capsys, addresses, host, advice):
    monkeypatch.setattr(address, "lan_addresses", lambda: addresses)
    welcome.welcome(address.EVERY_INTERFACE, 8000, "/join/abc")
    printed = capsys.readouterr()
    assert printed.out.endswith(f"http://{host}:8000/join/abc\n")
    assert advice in printed.err


@pytest.mark.parametrize(
    ("terminal", "expected"), [(True, ["http://localhost:8000/join/abc"]), (False, [])]
)
def test_a_browser_opens_only_from_a_terminal(monkeypatch, terminal, expected):
    opened = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setattr(welcome.webbrowser, "open", opened.append)
    monkeypatch.setattr(welcome.threading.Thread, "start", welcome.threading.Thread.run)
    welcome.welcome(address.EVERY_INTERFACE, 8000, "/join/abc")
    assert opened == expected
