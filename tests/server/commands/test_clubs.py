import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest


def test_first_runs_at_the_same_moment_agree_on_the_home_club(golfscore):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(golfscore, ["clubs", "clubs"])
    assert re.fullmatch(r"Home club\thttp://\S+:8000/join/\S+\n", first.stdout), first.stderr
    assert second.stdout == first.stdout


def test_the_home_club_leads_and_any_name_can_be_printed(golfscore, tmp_path):
    golfscore("clubs")
    with closing(sqlite3.connect(tmp_path / "data/golfscore.sqlite3")) as database, database:
        database.execute("UPDATE scorer_club SET is_home = FALSE, name = 'Jürgen'")

    listed = golfscore("clubs", "--host", "::1", "--port", "81", PYTHONIOENCODING="ascii").stdout

    assert re.findall(r"(.+)\thttp://\[::1]:81/join/", listed) == ["Home club", "J?rgen"]


def test_a_data_folder_that_cannot_be_made(refusal, tmp_path):
    (tmp_path / "data").touch()
    assert "GOLFSCORE_DATA" in refusal("clubs")


def test_a_folder_that_everyone_shares_is_left_open(golfscore, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data").chmod(0o1777)
    golfscore("clubs")
    assert (tmp_path / "data").stat().st_mode & 0o777 == 0o777
    assert (tmp_path / "data/golfscore.sqlite3").stat().st_mode & 0o777 == 0o600


def test_a_damaged_database_is_named_and_left_alone(refusal, tmp_path):
    database = tmp_path / "data/golfscore.sqlite3"
    database.parent.mkdir()
    database.write_text("These are not the scores." * 100)
    assert str(database) in refusal("clubs")
    assert database.read_text() == "These are not the scores." * 100


@pytest.mark.parametrize(
    "url", ["hunter2", "bridge://ana:hunter2@127.0.0.1/golf", "postgres://ana:hunter2/golf"]
)
def test_a_bad_database_url_is_refused_without_its_password(refusal, url):
    line = refusal("clubs", DATABASE_URL=url)
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


def test_database_url_replaces_the_usual_database(golfscore, tmp_path):
    golfscore("clubs", DATABASE_URL=f"sqlite:///{tmp_path / 'other.db'}")
    assert (tmp_path / "other.db").exists()
    assert not (tmp_path / "data/golfscore.sqlite3").exists()
