import sqlite3
from contextlib import closing
from pathlib import Path


def test_a_backup_overwrites_only_an_earlier_one(golfscore, refusal, sheet, tmp_path):
    golfscore("import", sheet)
    assert [golfscore("backup", tmp_path / "b").returncode for _ in range(2)] == [0, 0]
    assert (tmp_path / "b").stat().st_mode & 0o077 == 0
    assert "no earlier backup" in refusal("backup", sheet)
    assert "the database itself" in refusal("backup", tmp_path / "data/golfscore.sqlite3")


def test_the_wrong_data_folder_never_replaces_a_good_backup(golfscore, refusal, sheet, tmp_path):
    golfscore("import", sheet)
    golfscore("backup", backup := tmp_path / "backup")
    good, mistyped = backup.read_bytes(), {"GOLFSCORE_DATA": str(tmp_path / "dtaa")}
    assert "nothing to back up" in refusal("backup", backup, **mistyped)
    assert not (tmp_path / "dtaa").exists()
    for command in ["clubs"], ["import", sheet]:
        golfscore(*command, **mistyped)
        assert "that this server does not have" in refusal("backup", backup, **mistyped)
    assert backup.read_bytes() == good


def test_a_folder_gets_a_dated_file(golfscore, refusal, sheet, tmp_path):
    golfscore("import", sheet)
    assert "there is no folder" in refusal("backup", f"{tmp_path}/nightly/")
    (folder := tmp_path / "nightly").mkdir()
    written = Path(golfscore("backup", folder).stdout.removeprefix("Backed up to ").strip())
    assert list(folder.iterdir()) == [written]
    assert written.match("20??-??-??-*.sqlite3")
    with closing(sqlite3.connect(written)) as file:
        assert file.execute("SELECT COUNT(*) FROM scorer_game").fetchone() == (1,)


def test_a_backup_on_a_windows_share(golfscore, sheet, tmp_path):
    # There a path's URI names a host, and SQLite refuses any such URI.
    (tmp_path / "sitecustomize.py").write_text(
        "import pathlib\npathlib.Path.as_uri = lambda path: f'file://nas{path}'"
    )
    golfscore("import", sheet)
    for command in "backup", "backup", "restore":
        assert golfscore(command, tmp_path / "50% #1?", PYTHONPATH=str(tmp_path)).returncode == 0
