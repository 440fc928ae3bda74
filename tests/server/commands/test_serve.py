import asyncio
import re
import shutil
import signal
import socket
import sqlite3
import sys
import time
from contextlib import ExitStack, closing

import pytest
import segno

from golfscore.server import address, serving, welcome
from golfscore.server.pages import PAGE_THREADS
from tests.support.assets import linked_assets
from tests.support.server import GOLFSCORE, PATIENCE, Server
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


def test_phones_that_never_take_their_reply_hold_nobody_up(server):
    visitor = Visitor(server).join()
    largest = max(linked_assets(visitor, "/").items(), key=lambda asset: len(asset[1].text))[0]
    request = f"GET {largest} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    with ExitStack() as stalled:
        for _ in range(PAGE_THREADS + 1):
            phone = stalled.enter_context(socket.socket())
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect(("127.0.0.1", server.port))
            phone.sendall(request * 200)
        assert {visitor.get("/healthz").status for _ in range(20)} == {200}


def test_a_server_on_loopback_invites_to_no_other_address(server):
    page = Visitor(server).join().get("/club/connect").text
    assert set(re.findall(r"http://[\w.:]+(?=/join/)", page)) == {server.url}


def test_no_system_gets_the_loop_that_stops_listening(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert serving.config().get_loop_factory() is asyncio.SelectorEventLoop
    assert serving.config().limit_concurrency < 512


def holes_in_the_main_file(server, folder):
    copy = shutil.copy(server.data / "golfscore.sqlite3", folder / f"{time.monotonic()}")
    with closing(sqlite3.connect(copy)) as database:
        return database.execute("SELECT COUNT(*) FROM scorer_hole").fetchone()[0]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_closing_the_terminal_leaves_every_game_in_the_main_file(workers, tmp_path):
    with Server("--workers", workers) as server:
        visitor = Visitor(server).join()
        visitor.post(f"{visitor.start_game()}holes/1", hand=[7, 12])
        assert server.stop(signal.SIGHUP) == 0
        assert holes_in_the_main_file(server, tmp_path) == 1


def test_under_nohup_it_carries_on_and_keeps_the_main_file_up_to_date(tmp_path):
    with Server(command=["nohup", *GOLFSCORE]) as server:
        visitor = Visitor(server).join()
        server.process.send_signal(signal.SIGHUP)
        visitor.post(f"{visitor.start_game()}holes/1", hand=[7, 12])
        deadline = time.monotonic() + PATIENCE
        while not holes_in_the_main_file(server, tmp_path):
            assert time.monotonic() < deadline
            time.sleep(0.5)
        assert visitor.get("/healthz").status == 200


def test_the_data_folder_is_private_however_it_was_made():
    server = Server()
    server.data.mkdir()
    (server.data / "golfscore.sqlite3").touch()
    for path in server.data, server.data / "golfscore.sqlite3":
        path.chmod(0o777)
    with server:
        Visitor(server).join().upload(b"Ana,Ben\n1,2")
        paths = [server.data, *server.data.rglob("*")]
        assert [path for path in paths if path.stat().st_mode & 0o077] == []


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
