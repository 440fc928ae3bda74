"""Import, export, backup, restore and demo at the command line."""

import json
import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "sheet.csv").write_text("Zoë;Björn\n9;14\n", encoding="cp1252")
    return str(tmp_path / "sheet.csv")


@pytest.fixture
def games(golfscore):
    return lambda **variables: json.loads(golfscore("export", **variables).stdout)["games"]


def test_a_sheet_goes_in_once_and_comes_out_as_utf_8(golfscore, sheet, games):
    assert "added: 1" in golfscore("import", sheet, "--game", "husarengolf").stdout
    assert "added: 0" in golfscore("import", sheet).stdout
    [game] = games(PYTHONIOENCODING="ascii")
    assert [(p["name"], p["total"]) for p in game["players"]] == [("Zoë", 0), ("Björn", 5)]


def test_the_demo_keeps_out_of_the_home_club(golfscore, games):
    assert "/join/" in golfscore("demo", "--games", "3").stdout
    assert games() == []


def test_a_restore_keeps_what_it_replaces(golfscore, sheet, games, tmp_path):
    backup = str(tmp_path / "empty.backup")
    golfscore("backup", backup)
    golfscore("import", sheet)
    kept = golfscore("restore", backup).stdout.split(" kept in ")[1].strip()
    assert games() == []
    golfscore("restore", kept)
    assert len(games()) == 1


def test_a_restore_mends_a_damaged_database(golfscore, sheet, games, tmp_path):
    golfscore("import", sheet)
    golfscore("backup", str(tmp_path / "good"))
    (tmp_path / "data/golfscore.sqlite3").write_bytes(b"rubbish" * 1000)
    assert "damaged" in golfscore("restore", str(tmp_path / "good")).stdout
    assert len(games()) == 1


def test_a_restore_checks_the_file_first(golfscore, refusal, sheet, games, tmp_path):
    golfscore("import", sheet)
    backup, cut = tmp_path / "backup", tmp_path / "cut"
    golfscore("backup", str(backup))
    cut.write_bytes(backup.read_bytes()[:-8192])
    for bad in sheet, cut, tmp_path / "missing":
        assert "no sound Golfscore backup" in refusal("restore", str(bad))
    with closing(sqlite3.connect(backup)) as file, file:
        file.execute("INSERT INTO django_migrations VALUES (99, 'scorer', '9999_x', '2030-01-01')")
    assert "newer Golfscore" in refusal("restore", str(backup))
    assert len(games()) == 1


def test_a_backup_overwrites_only_an_earlier_one(golfscore, refusal, sheet, tmp_path):
    assert [golfscore("backup", str(tmp_path / "b")).returncode for _ in range(2)] == [0, 0]
    assert "no earlier backup" in refusal("backup", sheet)
    assert "the database itself" in refusal("backup", str(tmp_path / "data/golfscore.sqlite3"))


def test_an_upgrade_takes_a_backup_first(golfscore, sheet, tmp_path):
    golfscore("import", sheet)
    assert not (tmp_path / "data/backups").exists()
    # The next release, as far as migrations go: today's, and one that empties the tables.
    (package := tmp_path / "later").mkdir()
    (package / "__init__.py").write_text(
        "import scorer.migrations as now\n__path__ = [*__path__, *now.__path__]"
    )
    (package / "9999_empty.py").write_text(
        "import pkgutil\nfrom django.db import migrations\nimport scorer.migrations as now\n"
        "class Migration(migrations.Migration):\n"
        "    dependencies = [('scorer', m.name) for m in pkgutil.iter_modules(now.__path__)]\n"
        "    operations = [migrations.RunSQL('DELETE FROM scorer_hand')]"
    )
    (tmp_path / "sitecustomize.py").write_text(
        "from django.conf import global_settings as s\ns.MIGRATION_MODULES = {'scorer': 'later'}"
    )
    assert "backed up to" in golfscore("clubs", PYTHONPATH=str(tmp_path)).stderr
    [kept] = (tmp_path / "data/backups").iterdir()
    with closing(sqlite3.connect(kept)) as file:
        assert file.execute("SELECT score FROM scorer_hand").fetchall() == [(9,), (14,)]
