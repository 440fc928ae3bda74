"""The event stream, which only the real server has."""

import re
import signal
import sqlite3
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from scorer.web.access import DEVICE_COOKIE
from tests.support.server import PATIENCE, Server
from tests.support.visitor import Visitor


def with_heartbeat(seconds):
    start = f"from golfscore import cli, settings; settings.LIVE_HEARTBEAT_SECONDS = {seconds}"
    return Server(command=[sys.executable, "-c", f"{start}; cli.main()"])


@pytest.fixture(scope="module")
def server():
    # So rare that a heartbeat cannot stand in for an event that is missing.
    with with_heartbeat(3600) as server:
        yield server


@pytest.fixture
def member(server):
    return Visitor(server).join()


def sql(server, statement, game=None):
    """Reach into the database from another process than the server's."""
    slug = [game.split("/")[2]] if game else []
    with closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as database, database:
        return database.execute(statement, slug).fetchone()


def version(server, game):
    return sql(server, "SELECT version FROM scorer_game WHERE slug = ?", game)[0]


def test_every_viewer_hears_the_version_at_once_and_after_each_hole(server, member):
    game = member.start_game()
    with member.listen(game) as one, member.listen(game) as other:
        assert one.response.headers["Content-Type"] == "text/event-stream"
        heard = [one.next()]
        assert other.next() == heard[0] == version(server, game)
        for hole in (1, 2):
            member.post(f"{game}holes/{hole}", hand=[7, 12])
            heard.append(one.next())
            assert other.next() == heard[-1] == version(server, game)
        assert heard == sorted(set(heard))


def test_one_stream_tells_the_club_of_every_table_of_an_evening(server, member):
    made = member.post("/evenings/new", game="golf", player=list("ABCDEFGH"))
    evening = made.headers["Location"]
    tables = member.get(f"{evening[:-1]}.json").json()["sittings"][0]
    with member.listen(evening) as stream:
        heard = [stream.next()]
        for slug in tables:
            member.post(f"/games/{slug}/holes/1", hand=[1, 2, 3, 4])
            heard.append(stream.next())
    assert heard == sorted(set(heard))

    guest = Visitor(server)
    guest.get(re.search(r"/join/[\w-]+", member.get(f"{evening}codes").text)[0])
    assert guest.get(f"/games/{tables[0]}.json").status == 200
    assert (guest.get(f"{evening}events").status, guest.get(evening).status) == (404, 404)


def test_a_viewer_hears_of_their_own_game_only_whichever_process_changed_it(server, member):
    ours, theirs = member.start_game(), member.start_game()
    with member.listen(ours) as our_events, member.listen(theirs) as their_events:
        our_events.next(), their_events.next()
        sql(server, "UPDATE scorer_game SET version = 50 WHERE slug = ?", theirs)
        assert their_events.next() == 50
        sql(server, "UPDATE scorer_game SET version = 70 WHERE slug = ?", ours)
        assert our_events.next() == 70


def test_a_stranger_cannot_tell_a_game_from_none(server, member):
    game = member.start_game()
    unknown, forger, other_club = Visitor(server), Visitor(server), Visitor(server)
    forger.cookies[DEVICE_COOKIE] = "made-up"
    other_club.start_game()
    missing = member.get("/games/nothing/events")
    for stranger in (unknown, forger, other_club):
        reply = stranger.get(f"{game}events")
        assert (reply.status, reply.body) == (404, missing.body)


def test_the_stream_takes_no_writes(member):
    assert member.post(f"{member.start_game()}events").status == 405


def test_the_stream_ends_with_its_game(server, member):
    game = member.start_game()
    with member.listen(game) as events:
        events.next()
        sql(server, "UPDATE scorer_game SET slug = 'gone' WHERE slug = ?", game)
        assert events.next() is None


def test_a_removed_device_hears_nothing_more(server, member):
    game, removed = member.start_game(), Visitor(server).join()
    with member.listen(game) as ours, removed.listen(game) as theirs:
        before = ours.next()
        theirs.next()
        [newest] = sql(server, "SELECT MAX(id) FROM scorer_device")
        assert member.post("/club/devices", device=newest).status == 302
        member.post(f"{game}holes/1", hand=[7, 12])
        assert theirs.next() is None
        assert ours.next() > before
    assert removed.get(f"{game}events").status == 404
    server.join_path = re.search(r"/join/\S+", server.run("clubs"))[0]


def test_an_idle_stream_repeats_itself():
    with with_heartbeat(0.05) as server:
        member = Visitor(server).join()
        game = member.start_game()
        with member.listen(game) as events:
            assert [events.next() for _ in range(3)] == [version(server, game)] * 3


def test_viewers_outlast_database_trouble(server, member):
    game = member.start_game()
    with member.listen(game) as events:
        events.next()
        sql(server, "ALTER TABLE scorer_game RENAME TO away")
        try:
            assert member.get(f"{game}events").status == 503
            deadline = time.monotonic() + PATIENCE
            while "waiting for the database" not in server.errors:
                assert time.monotonic() < deadline
                time.sleep(0.02)
        finally:
            sql(server, "ALTER TABLE away RENAME TO scorer_game")
        member.post(f"{game}holes/1", hand=[7, 12])
        assert events.next() == version(server, game)


@pytest.mark.skipif(sys.platform != "linux", reason="Counts threads and files in /proc.")
def test_viewers_cost_neither_threads_nor_database_connections(server, member):
    process = Path("/proc", str(server.process.pid))

    def held():
        databases = [fd for fd in (process / "fd").iterdir() if fd.resolve().suffix == ".sqlite3"]
        return len(list((process / "task").iterdir())), len(databases)

    game = member.start_game()
    with ExitStack() as viewers:
        viewers.enter_context(member.listen(game)).next()
        threads, connections = held()
        for _ in range(100):
            viewers.enter_context(member.listen(game)).next()
        more_threads, more_connections = held()
    assert more_threads == threads
    # The reviews and the backups each open one now and then.
    assert more_connections <= connections + 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_stopping_ends_open_streams_cleanly(how, workers):
    with Server("--workers", workers) as server:
        member = Visitor(server).join()
        with member.listen(member.start_game()) as events:
            events.next()
            assert server.stop(how) == 0
            # A stream that was cut off, not ended, raises here.
            assert b"data" not in events.response.read()
        assert not re.search("Traceback|Cancel|Warning", server.errors)
