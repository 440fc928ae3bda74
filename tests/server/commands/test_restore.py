import re
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.phone import quickest_move
from tests.support.server import GOLFSCORE, Server
from tests.support.visitor import Visitor


def test_a_restore_keeps_what_it_replaces(golfscore, sheet, games, tmp_path):
    backup = str(tmp_path / "empty.backup")
    golfscore("clubs")
    golfscore("backup", backup)
    golfscore("import", sheet)
    kept = golfscore("restore", backup).stdout.split(" kept in ")[1].strip()
    assert games() == []
    golfscore("restore", kept)
    assert len(games()) == 1


@pytest.mark.parametrize("is_lost", [False, True], ids=["readable", "lost"])
def test_a_streak_survives_a_restore(tmp_path, is_lost):
    """Two days were played before the backup. Since then, today was, or yesterday is unknown."""

    def play(ana):
        game = ana.post("/play/daily", player="Ana").headers["Location"]
        while not (view := ana.get(f"{game}view.json").json())["finished"]:
            ana.post(f"{game}moves", move=quickest_move(view), number=view["number"])

    def pass_a_day():
        with closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as database, database:
            database.execute("UPDATE scorer_dailydeal SET day = date(day, '-1 day')")
            database.execute("UPDATE scorer_game SET daily = date(daily, '-1 day')")

    with Server() as server:
        ana = Visitor(server).join()
        for _day in range(2):
            play(ana)
            pass_a_day()
        if is_lost:
            pass_a_day()
        server.run("backup", backup := str(tmp_path / "backup"))
        if is_lost:
            server.stop()
            (server.data / "golfscore.sqlite3").unlink()
            server.run("restore", backup)
            server.start()
            play(ana)
        else:
            play(ana)
            server.run("restore", backup)
        assert "3 days in a row" in ana.get("/play/daily").text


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


def test_a_full_disk_is_named_and_changes_nothing(golfscore, refusal, sheet, games, tmp_path):
    golfscore("import", sheet)
    golfscore("backup", backup := tmp_path / "backup")
    good = backup.read_bytes()
    for blocks in 8, len(good) // 1024:
        full = ["sh", "-c", f'ulimit -f {blocks} && exec "$@"', "sh", *GOLFSCORE]
        for command in "restore", "backup":
            assert re.search("disk (is )?full", refusal(command, backup, command=full))
    assert (len(games()), backup.read_bytes()) == (1, good)


def test_a_phone_keeps_its_holder_and_gets_nobody_elses(golfscore, sheet, tmp_path):
    def sql(statement):
        with closing(sqlite3.connect(tmp_path / "data/golfscore.sqlite3")) as database, database:
            return database.execute(statement).fetchall()

    golfscore("import", sheet)
    golfscore("backup", tmp_path / "backup")
    held = """
from scorer.models import *
Player.objects.filter(name="Zoë").update(name="Cy", key="cy")
for player in Player.objects.order_by("name"):
    device = Device.objects.create(key_hash=player.name)
    device.grants.create(club=player.club, role=Role.MEMBER, player=player)
"""
    golfscore("shell", "-c", held, command=[sys.executable, "manage.py"])
    golfscore("restore", tmp_path / "backup")
    holders = "SELECT name FROM scorer_grant g LEFT JOIN scorer_player p ON p.id = player_id"
    assert sql(f"{holders} ORDER BY g.id") == [("Björn",), (None,)]


def holes(visitor, game):
    return visitor.get(f"{game[:-1]}.json").json()["holes"]


def link_on(page):
    return re.search(r"/join/[\w-]+", page.text)[0]


def test_who_is_let_in_stays_as_it_is_now(database, tmp_path):
    with Server(**database()) as server:
        ana = Visitor(server).join()
        game, old_link = ana.start_game(), server.join_path
        removed = Visitor(server).join()
        table = removed.post("/play/new", game="golf", player=["Ben", "open"]).headers["Location"]
        assert removed.get(f"{table}view.json").json()["seat"] == 0
        gone = Visitor(server)
        theirs = gone.start_game()
        server.run("backup", tmp_path / "backup")

        assert ana.post("/club/devices", device=2).status == 302
        server.join_path = re.search(r"/join/\S+", server.run("clubs"))[0]
        newcomer, guest, late_guest = Visitor(server).join(), Visitor(server), Visitor(server)
        guest.get(link_on(ana.get(f"{game}share?watch")))
        late_guest.get(link_on(ana.get(f"{ana.start_game()}share?watch")))
        server.run("restore", tmp_path / "backup")

        assert [one.get(game).status for one in (ana, newcomer, guest)] == [200] * 3
        assert [one.get(game).status for one in (removed, late_guest, gone)] == [404] * 3
        assert guest.post(f"{game}holes/1", hand=[1, 2]).status == 403
        assert gone.get(theirs).status == 200
        assert Visitor(server).get(old_link).status == 404
        removed.join()
        assert removed.get(f"{table}view.json").json()["seat"] is None


def test_games_that_move_back_bring_who_is_let_in_with_them(tmp_path):
    with Server() as laptop, Server() as other:
        ana, removed = Visitor(laptop).join(), Visitor(laptop).join()
        game, old_link = ana.start_game(), laptop.join_path
        laptop.run("backup", tmp_path / "out")
        other.run("restore", tmp_path / "out")

        ana.server = other
        assert ana.post("/club/devices", device=2).status == 302
        other.join_path = link_on(ana.get("/club/connect"))
        newcomer = Visitor(other).join()
        other.run("backup", tmp_path / "back")
        laptop.run("restore", tmp_path / "back")

        ana.server = newcomer.server = laptop
        assert [one.get(game).status for one in (ana, newcomer, removed)] == [200, 200, 404]
        assert Visitor(laptop).get(old_link).status == 404


@pytest.mark.parametrize("fate", ["sound", "damaged", "gone"])
def test_no_version_is_used_twice(fate, tmp_path):
    with Server() as server:
        ana = Visitor(server).join()
        game = ana.start_game()
        ana.post(f"{game}holes/1", hand=[1, 2])
        server.run("backup", tmp_path / "backup")
        [backed_up] = holes(ana, game)
        ana.post(f"{game}holes/1", hand=[3, 4], version=backed_up["version"])
        [stale] = holes(ana, game)
        with ana.listen(game) as events:
            shown = events.next()

        server.stop()
        if fate == "damaged":
            (server.data / "golfscore.sqlite3").write_bytes(b"rubbish" * 1000)
        if fate == "gone":
            (server.data / "golfscore.sqlite3").unlink()
        server.run("restore", tmp_path / "backup")
        server.start()

        assert holes(ana, game) == [backed_up]
        with ana.listen(game) as events:
            assert events.next() > shown
        assert ana.post(f"{game}end", seen=shown).status == 409
        correct = f"{game}holes/1"
        assert ana.post(correct, hand=[5, 6], version=backed_up["version"]).status == 302
        assert ana.post(correct, hand=[7, 8], version=stale["version"]).status == 409
        [newest] = holes(ana, game)
        assert ana.post(correct, hand=[9, 9], version=newest["version"]).status == 302


def test_a_renewed_link_is_saved_from_a_database_that_is_damaged_in_part(golfscore, tmp_path):
    golfscore("clubs")
    golfscore("backup", tmp_path / "backup")
    file = tmp_path / "data/golfscore.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE scorer_link SET token = 'renewed'")
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'scorer_result'"
        [page] = database.execute(query).fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"rubbish" * 100)
    assert "damaged" in golfscore("restore", tmp_path / "backup").stdout
    assert "/join/renewed" in golfscore("clubs").stdout


def test_a_lost_database_is_not_replaced_beneath_a_running_server(refusal, tmp_path):
    with Server() as server:
        server.run("backup", tmp_path / "backup")
        (server.data / "golfscore.sqlite3").unlink()
        line = refusal("restore", tmp_path / "backup", GOLFSCORE_DATA=str(server.data))
        assert "Stop the server" in line
