"""The server keeps copies of its own accord, and says when it cannot."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from golfscore.server import notices, schedule
from golfscore.server.schedule import worth_keeping
from tests.support.server import Server, wait_for
from tests.support.visitor import Visitor

NOW = datetime(2031, 3, 19, 20, 30, tzinfo=UTC)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def holes_in(copy):
    with closing(sqlite3.connect(copy)) as file:
        return file.execute("SELECT COUNT(*) FROM scorer_hole").fetchone()[0]


def restart(server):
    assert server.stop() == 0
    server.start()


def dated(copy, day):
    """The name that it would have if it had been made that day."""
    return copy.with_name(day + copy.name[10:])


def test_a_year_in_the_life_of_a_shared_folder(database, tmp_path):
    def ours():
        return sorted(set(tmp_path.iterdir()) - strangers)

    strangers = set()
    with Server("--workers", "2", GOLFSCORE_BACKUPS=str(tmp_path), **database()) as server:
        ana = Visitor(server).join()
        assert "There is none yet" in ana.get("/club/").text
        game = ana.start_game()
        ana.post(f"{game}holes/1", hand=[1, 2])
        restart(server)
        [first] = ours()
        assert (holes_in(first), first.stat().st_mode & 0o077) == (1, 0)
        page = ana.get("/club/").text
        assert ("The last one was made" in page, "same disk" in page) == (True, True)

        # Nothing has changed, so stopping makes no copy. After a kill, starting does.
        restart(server)
        assert ours() == [first]
        ana.post(f"{game}holes/2", hand=[3, 4])
        server.stop()
        ours()[-1].unlink()
        older, old = dated(first, "2020-01-01"), first.rename(dated(first, "2020-01-02"))
        another_servers = re.sub(r"auto-\w+", "auto-00000000", older.name)
        strangers = {tmp_path / name for name in (another_servers, f"mine {older.name}", "notes")}
        for file in older, *strangers:
            file.touch()
        (tmp_path / f"{older.name}.draft-abc").mkdir()
        server.start()
        wait_for(lambda: len(ours()) == 2 and ours()[0] == old and ours()[1].is_file())
        assert [holes_in(copy) for copy in ours()] == [1, 2]
        assert all(file.exists() for file in strangers)

        server.run("restore", old)
        assert len(ana.get(f"{game[:-1]}.json").json()["holes"]) == 1


def test_the_home_clubs_organiser_is_told_while_backups_fail(tmp_path):
    with Server(GOLFSCORE_BACKUPS=str(tmp_path / "usb/golf")) as server:
        ana, neighbour = Visitor(server).join(), Visitor(server)
        member = Visitor(server)
        member.get(re.search(r"/join/[\w-]+", ana.get("/club/connect").text)[0])
        neighbour.start_game()
        restart(server)
        assert all("Backups are failing" in ana.get(page).text for page in ("/", "/club/"))
        assert server.errors.count("Backups are failing") == 1
        for page in "/", "/club/":
            assert "Backups" not in member.get(page).text + neighbour.get(page).text
        assert "up to 12 months" in neighbour.get("/club/delete").text

        (tmp_path / "usb").mkdir()
        restart(server)
        assert "Backups are failing" not in ana.get("/club/").text
        assert len(list(tmp_path.glob("usb/golf/*"))) == 1


def test_a_host_can_switch_them_off():
    with Server(GOLFSCORE_BACKUPS="off") as server:
        ana = Visitor(server).join()
        ana.start_game()
        assert "backups" not in (ana.get("/club/").text + ana.get("/club/delete").text).lower()
        server.stop()
        assert not (server.data / "backups").exists()


@pytest.mark.parametrize(("minutes", "copies"), [(59, 0), (61, 1)])
def test_a_change_waits_until_the_last_copy_is_an_hour_old(
    game, monkeypatch, settings, tmp_path, minutes, copies
):
    settings.BACKUP_DIR, made = tmp_path, []
    last = schedule.Copy(datetime.now(UTC) - timedelta(minutes=minutes), "changed", tmp_path)
    monkeypatch.setattr(schedule, "copies", lambda: [last])
    monkeypatch.setattr(schedule.backups, "database_exists", lambda: True)
    monkeypatch.setattr(schedule.backups, "back_up", made.append)
    schedule._copy_if_due(schedule.INTERVAL)
    assert len(made) == copies


def test_a_damaged_database_replaces_no_good_backup(golfscore, refusal, sheet, tmp_path):
    golfscore("import", sheet)
    golfscore("backup", backup := tmp_path / "backup")
    good, file = backup.read_bytes(), tmp_path / "data/golfscore.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'scorer_result'"
        [page] = database.execute(query).fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"rubbish" * 100)
    assert "Cannot back up" in refusal("backup", backup)
    assert backup.read_bytes() == good


def test_copies_thin_out_over_days_weeks_and_months():
    kept, now = [], NOW - 500 * DAY
    while now < NOW:
        now += 6 * HOUR
        kept = sorted(worth_keeping([*kept, now], now))
        assert now - kept[0] < 367 * DAY
    assert [f"{made:%m-%d}" for made in kept] == [
        *("03-31", "04-30", "05-31", "06-30", "07-31", "08-31", "09-30", "10-31", "11-30"),
        *("12-31", "01-31", "02-16", "02-23", "02-28", "03-02", "03-09"),
        *("03-12", "03-13", "03-14", "03-15", "03-16", "03-17", "03-18"),
        *["03-19"] * 4,
    ]
    assert max(later - earlier for earlier, later in pairwise(kept)) == 31 * DAY


def test_after_a_long_rest_a_mistake_does_not_cost_the_only_good_copy():
    good, after_the_mistake = NOW - 900 * DAY, NOW
    assert good in worth_keeping([good, after_the_mistake], NOW + 300 * DAY)
    assert worth_keeping([good, after_the_mistake], NOW + 366 * DAY) == {after_the_mistake}


def test_another_disk_is_not_the_same(settings, tmp_path):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "not made yet"
    assert notices.Backups().share_the_disk()
    settings.BACKUP_DIR = tmp_path / "/dev"
    assert not notices.Backups().share_the_disk()
