"""What earlier releases wrote still opens, whole."""

import json
import shutil

import pytest

from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor

RELEASES = sorted((ROOT / "tests/released").iterdir())
each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


def as_released(folder):
    return json.loads((folder / "export.json").read_text(encoding="utf-8"))["games"]


def holds(new, old):
    """A later export may have more keys, but none with another value."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@each_release
@pytest.mark.parametrize("command", ["restore backup.sqlite3", "import export.json"])
def test_a_backup_and_an_export(golfscore, folder, command):
    name, file = command.split()
    assert golfscore(name, str(folder / file)).returncode == 0
    assert holds(json.loads(golfscore("export").stdout)["games"], as_released(folder))


@each_release
def test_a_csv_export(golfscore, folder):
    golfscore("import", str(folder / "export.csv"))
    new, old = json.loads(golfscore("export").stdout)["games"], as_released(folder)
    assert holds([game["players"] for game in new], [game["players"] for game in old])


@each_release
def test_a_database_with_a_digital_game_in_mid_turn(folder):
    server = Server()
    server.data.mkdir()
    shutil.copy(folder / "database.sqlite3", server.data / "golfscore.sqlite3")
    with server:
        ana = Visitor(server)
        ana.cookies["golfscore_device"] = "the-phone-in-these-files"
        games = ana.get("/export/json").json()["games"]
        assert holds(games, as_released(folder))
        assert {ana.get(f"/games/{game['id']}/?scorecard").status for game in games} == {200}
        view = ana.get(f"/games/{games[-1]['id']}/view.json").json()
        move = {"move": "discard", "number": view["number"]}
        assert ana.post(f"/games/{games[-1]['id']}/moves", **move).status == 302
