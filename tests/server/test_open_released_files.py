"""What each released format wrote still opens, whole, on both databases."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor

FORMATS = sorted((ROOT / "tests/released").iterdir())
pytestmark = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)

# Gives a PostgreSQL database the tables that a file's release had, and the file's rows.
AS_IT_WAS = """
from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from golfscore.server import backups
with backups._connected({file!r}) as released:
    applied = MigrationExecutor(released).loader.applied_migrations
    MigrationExecutor(connections["default"]).migrate(list(applied))
    backups.copy_rows(released, connections["default"])
"""
OF_A_SEAT_IN_CSV = "name", "total", "rank", "bot", "start", "joined_after", "left_after"


def as_released(folder, name="export.json"):
    written = json.loads((folder / name).read_text(encoding="utf-8"))
    return {key: value for key, value in written.items() if key != "format"}


def holds(new, old):
    """A later export may have more keys, but none with another value."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def row_counts(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            table: database.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]
            for (table,) in tables
            if table.startswith("scorer_")
        }


def test_a_backup(golfscore, database, folder, tmp_path):
    variables = database()
    assert golfscore("restore", folder / "backup.sqlite3", **variables).returncode == 0
    assert holds(json.loads(golfscore("export", **variables).stdout), as_released(folder))
    golfscore("backup", tmp_path / "again", **variables)
    now, then = row_counts(tmp_path / "again"), row_counts(folder / "backup.sqlite3")
    assert [table for table in then.keys() & now.keys() if now[table] != then[table]] == []


def test_a_json_export(golfscore, database, folder):
    variables = database()
    assert golfscore("import", folder / "export.json", **variables).returncode == 0
    assert holds(json.loads(golfscore("export", **variables).stdout), as_released(folder))


def test_a_csv_export(golfscore, games, database, folder):
    def in_csv(game):
        seats = [[player[key] for key in OF_A_SEAT_IN_CSV] for player in game["players"]]
        holes = [[hole["hands"], hole["scores"], hole["points"]] for hole in game["holes"]]
        return [game[key] for key in ("uid", "game", "finished", "place", "note")], seats, holes

    variables = database()
    assert golfscore("import", folder / "export.csv", **variables).returncode == 0
    with_holes = [game for game in as_released(folder)["games"] if game["holes"]]
    assert [in_csv(game) for game in games(**variables) if game["holes"]] == [
        in_csv(game) for game in with_holes
    ]


def test_a_database_with_a_digital_game_in_mid_turn(golfscore, database, folder, tmp_path):
    variables = database()
    server = Server(**variables)
    server.data.mkdir()
    file = shutil.copy(folder / "database.sqlite3", server.data / "golfscore.sqlite3")
    if variables:
        load = ["shell", "-c", AS_IT_WAS.format(file=str(file))]
        assert not golfscore(*load, command=[sys.executable, "manage.py"], **variables).stderr
    with server:
        ana = Visitor(server)
        ana.cookies["golfscore_device"] = "the-phone-in-these-files"
        exported = ana.get("/export/json").json()
        assert holds(exported, as_released(folder))
        assert holds(ana.get("/export/bgstats").json(), as_released(folder, "export.bgsplay"))
        paths = [f"/games/{game['id']}/" for game in exported["games"]]
        assert {ana.get(f"{path}?scorecard").status for path in paths} == {200}
        view = ana.get(f"{paths[-1]}view.json").json()
        assert ana.post(f"{paths[-1]}moves", move="discard", number=view["number"]).status == 302
