"""What the phone's Python does with the database that it finds."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import ROOT

RELEASED = ROOT / "tests/released/format-1/database.sqlite3"


def count(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_an_older_database_is_copied_and_then_migrated(pocket):
    database, copy = pocket.data / "golfscore.sqlite3", pocket.data / "before-upgrade.sqlite3"
    migrations = count(database, "django_migrations")
    shutil.copyfile(RELEASED, database)
    original = database.read_bytes()
    pocket.call("reset", keep=True)
    assert copy.read_bytes() == original
    assert count(database, "django_migrations") == migrations
    assert count(database, "scorer_hole") == count(copy, "scorer_hole") > 0


def test_a_newer_database_is_left_alone(pocket):
    database = pocket.data / "golfscore.sqlite3"
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("INSERT INTO django_migrations VALUES (999, 'scorer', 'later', '')")
    before = database.read_bytes()
    with pytest.raises(RuntimeError, match="TooNew"):
        pocket.call("reset", keep=True)
    assert database.read_bytes() == before


def test_a_change_that_was_not_stored_is_offered_again(pocket):
    game = pocket.play(holes=9)
    body = "hand=7&hand=12"
    reply = pocket.call(
        "request", method="POST", path=f"{game}holes/1", body=body, storage_failed=True
    )
    assert (reply["status"], pocket.holes(game)) == (503, [])
    assert "storage is full" in reply["text"]
    assert 'name="hand" value="12"' in reply["text"]
