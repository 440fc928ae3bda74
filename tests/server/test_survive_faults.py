"""No fault loses what was confirmed, and the server recovers by itself."""

import os
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from random import Random

import psycopg
import pytest

from tests.support.markup import form_data
from tests.support.server import ROOT, Server, environment
from tests.support.visitor import Visitor
from tests.support.writers import Writers

KILLS = int(os.environ.get("GOLFSCORE_KILLS", "5"))


def test_killed_in_the_middle_of_writes(database):
    random = Random(0)
    with Server(**database()) as server:
        writers = Writers(server)
        for _ in range(KILLS):
            with writers.writing():
                time.sleep(random.uniform(0, 0.05))
                server.stop(signal.SIGKILL)
            server.start()
        writers.check()


def test_a_swamped_server_stops_by_itself_when_it_is_asked_to():
    with Server() as server, ExitStack() as phones:
        whole = b"GET /rules/golf HTTP/1.1\r\nHost: localhost\r\n\r\n"
        half = b"POST /games/new HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nga"
        for request in [half, whole] * 100:
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(request)
        assert phone.recv(12) == b"HTTP/1.1 200"
        assert server.stop() in (0, -signal.SIGTERM)


@pytest.mark.parametrize("onto", ["sqlite", "postgres"])
def test_a_backup_taken_under_load_is_restored_onto_either_database(
    database, postgres, onto, tmp_path
):
    with Server(**database()) as old:
        writers = Writers(old)
        with writers.writing():
            holes, moves = dict(writers.holes), dict(writers.moves)
            old.run("backup", tmp_path / "backup")
    with Server(**({"DATABASE_URL": postgres.new_database()} if onto == "postgres" else {})) as new:
        new.run("restore", tmp_path / "backup")
        writers.visitor.server = new
        writers.check(holes, moves)
        game = writers.visitor.start_game()
        assert writers.visitor.post(f"{game}holes/1", hand=[1, 2]).status == 302


def check_outage(server, begin, end, words):
    ana = Visitor(server).join()
    game = ana.start_game()
    ana.post(f"{game}holes/1", hand=[1, 2])
    with ana.listen(game) as events:
        version = events.next()
        begin()
        try:
            page = ana.post(f"{game}holes/2", hand=["A 2 K 10 5 K", 9])
        finally:
            end()
        assert (page.status, words in page.text) == (503, True)
        assert ana.post(f"{game}holes/2", **form_data(page)).status == 302
        assert any(events.next() > version for _heartbeat in range(4))
    assert [hole["scores"] for hole in ana.get(f"{game[:-1]}.json").json()["holes"]] == [
        [1, 2],
        [14, 9],
    ]
    assert "Traceback" not in server.errors


needs_prlimit = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has prlimit.")


def allow(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@needs_prlimit
def test_a_full_disk():
    with Server() as server:
        fill, free = partial(allow, server, 4096), partial(allow, server, resource.RLIM_INFINITY)
        check_outage(server, fill, free, "disk is full")


@needs_prlimit
def test_an_upload_to_a_full_disk():
    with Server() as server:
        ana = Visitor(server).join()
        ana.get("/")
        allow(server, 4096)
        for size in 10_000, 300_000, 3_000_000:
            reply = ana.upload(b"Ana,Ben\n1,2" + b" " * size)
            assert (reply.status, "disk is full" in reply.text) == (503, True)
        assert "Traceback" not in server.errors


def test_a_locked_row(postgres):
    url = postgres.new_database()
    with Server(DATABASE_URL=url) as server, psycopg.connect(url) as other:
        lock = partial(other.execute, "SELECT 1 FROM scorer_game FOR UPDATE")
        check_outage(server, lock, other.rollback, "is busy")


def test_a_save_is_flushed_from_a_macs_drive_too(tmp_path):
    ask = "from django.db import connection as c; print(*c.cursor().execute('PRAGMA fullfsync'))"
    command = [sys.executable, "manage.py", "shell", "-v0", "-c", ask]
    assert subprocess.check_output(command, cwd=ROOT, env=environment(tmp_path)).strip() == b"(1,)"


def test_a_locked_database():
    with Server() as server, closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as other:
        check_outage(server, lambda: other.execute("BEGIN IMMEDIATE"), other.rollback, "is busy")


def test_a_restarted_database(postgres):
    with Server(DATABASE_URL=postgres.new_database()) as server:
        check_outage(server, postgres.stop, postgres.start, "cannot reach its database")
