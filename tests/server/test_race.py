"""Writers in two processes, all at the same instant."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.support.server import Server
from tests.support.visitor import Visitor

RACERS, RACES = 8, 5


@pytest.fixture(scope="module")
def server(database):
    with Server("--workers", "2", **database()) as server:
        yield server
        assert "Traceback" not in server.errors


def race(attempt):
    gate = Barrier(RACERS)

    def run(racer):
        gate.wait()
        return attempt(racer).status

    with ThreadPoolExecutor(RACERS) as pool:
        statuses = list(pool.map(run, range(RACERS)))
    assert sorted(statuses) == [302] + [409] * (RACERS - 1)
    return statuses.index(302)


def test_one_result_wins_a_hole(server):
    ana = Visitor(server).join()
    game = ana.start_game()
    for hole in range(1, RACES + 1):
        won = race(lambda racer, hole=hole: ana.post(f"{game}holes/{hole}", hand=[racer, 9]))
        assert ana.get(f"{game[:-1]}.json").json()["holes"][-1]["scores"] == [won, 9]


def test_one_move_wins_a_turn(server):
    ana = Visitor(server).join()
    game = ana.post("/play/new", game="golf", player=["Ana", "Ben"]).headers["Location"]
    for made in range(RACES):
        view = ana.get(f"{game}view.json").json()
        moves = view["legal"] * 2
        won = race(
            lambda n, v=view, m=moves: ana.post(f"{game}moves", move=m[n], number=v["number"])
        )
        assert [entry["move"] for entry in ana.get(f"{game}view.json").json()["log"][made:]] == [
            moves[won]
        ]


def test_one_device_wins_a_seat(server):
    racers = [Visitor(server).join() for _ in range(RACERS + 1)]
    game = racers.pop().post("/play/new", game="golf", player=["Ana", "open"]).headers["Location"]
    sit_down = re.search(r'class="sit-down".* action="(.*)"', racers[0].get(f"{game}table").text)[1]
    won = race(lambda racer: racers[racer].post(sit_down, name=f"Racer {racer}"))
    seats = [racer.get(f"{game}view.json").json()["seat"] for racer in racers]
    assert seats == [1 if racer == won else None for racer in range(RACERS)]


def test_a_save_in_any_process_reaches_every_viewer(server):
    ana = Visitor(server).join()
    game = ana.start_game()
    with ExitStack() as stack:
        streams = [stack.enter_context(ana.listen(game)) for _ in range(RACERS)]
        versions = [stream.next() for stream in streams]
        ana.post(f"{game}holes/1", hand=[1, 2])
        assert [stream.next() for stream in streams] == [version + 1 for version in versions]
