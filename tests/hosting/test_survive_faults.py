"""No fault loses what was confirmed, and the server recovers by itself."""

import os
import resource
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.support.markup import form_data
from tests.support.server import GOLFSCORE, ROOT, Server
from tests.support.visitor import Visitor
from tests.support.writers import Writers

KILLS = int(os.environ.get("GOLFSCORE_KILLS", "5"))


def golfscore(server, *arguments):
    subprocess.run([*GOLFSCORE, *arguments], cwd=ROOT, env=server.environment, check=True)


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
            golfscore(old, "backup", tmp_path / "backup")
    with Server(**({"DATABASE_URL": postgres.new_database()} if onto == "postgres" else {})) as new:
        golfscore(new, "restore", tmp_path / "backup")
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


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits a running process.")
def test_a_full_disk():
    with Server() as server:

        def allow(size):
            resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        check_outage(
            server, lambda: allow(4096), lambda: allow(resource.RLIM_INFINITY), "disk is full"
        )


def test_a_locked_database():
    with Server() as server, closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as other:
        check_outage(server, lambda: other.execute("BEGIN IMMEDIATE"), other.rollback, "is busy")


def test_a_restarted_database(postgres):
    with Server(DATABASE_URL=postgres.new_database()) as server:
        check_outage(server, postgres.stop, postgres.start, "cannot reach its database")
