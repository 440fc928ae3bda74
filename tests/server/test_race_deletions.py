"""Two writes that undo each other's ground, in two processes at the same instant."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.server import Server
from tests.support.visitor import Visitor

RACES = 8


@pytest.fixture(scope="module")
def server(database):
    with Server("--workers", "2", **database()) as server:
        yield server
        assert "Traceback" not in server.errors


def race(*attempts):
    gate = Barrier(len(attempts))

    def run(attempt):
        gate.wait()
        return attempt().status

    with ThreadPoolExecutor(len(attempts)) as pool:
        return tuple(pool.map(run, attempts))


def test_a_game_is_restored_or_deleted_for_good_but_not_both(server):
    ana = Visitor(server).join()
    for _ in range(RACES):
        game = ana.start_game()
        ana.post(f"{game}delete")
        outcome = race(lambda g=game: ana.post(f"{g}restore"), lambda g=game: ana.post(f"{g}purge"))
        assert (*outcome, ana.get(game).status) in {(302, 409, 200), (404, 302, 404)}


def test_deleting_a_club_against_a_save(server):
    for _ in range(RACES):
        ana = Visitor(server)
        ana.get("/clubs/new")
        ana.post("/clubs/new", name="Hut")
        game = ana.start_game()
        outcome = race(
            lambda a=ana: a.post("/club/delete", name="Hut"),
            lambda a=ana, g=game: a.post(f"{g}holes/1", hand=[1, 2]),
        )
        assert outcome in {(302, 302), (302, 404)}
        assert ana.get(game).status == 404


def test_a_merge_against_a_new_game(server):
    ana = Visitor(server).join()

    def start(name):
        return ana.post("/games/new", game="golf", player=[name, "Ben"])

    for number in range(RACES):
        names = f"Jo {number}", f"Joe {number}"
        for name in names:
            ana.post(f"{start(name).headers['Location']}holes/1", hand=[1, 2])
        # Each player's page offers all the others, so two pages have everyone.
        one, other, *_ = dict.fromkeys(re.findall(r"/players/\d+/", ana.get("/stats/").text))
        options = ana.get(f"{one}merge").text + ana.get(f"{other}merge").text
        old, into = (re.search(rf'value="(\d+)">{name}<', options)[1] for name in names)
        outcome = race(
            lambda old=old, into=into: ana.post(f"/players/{old}/merge", into=into),
            lambda name=names[0]: start(name),
        )
        assert outcome == (302, 302)
    games = ana.get("/export/json").json()["games"]
    assert not [p for game in games for p in game["players"] if p["name"].startswith("Jo ")]
