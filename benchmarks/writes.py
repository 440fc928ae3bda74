"""What a save and a move cost, beside /healthz and a bare commit. They take turns."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from statistics import median
from time import perf_counter

from benchmarks.client import Client, four_hands
from tests.support.server import Server

GAMES = 30


def main():
    times = defaultdict(list)
    with Server() as server, closing(sqlite3.connect(server.data / "bare.sqlite3")) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (n)")
        client = Client(server)

        def measure(name, path, fields):
            times["healthz"].append(client.time("/healthz"))
            times[name].append(client.time(path, fields, htmx=True))
            began = perf_counter()
            with bare:
                bare.execute("INSERT INTO t VALUES (1)")
            times["commit"].append(perf_counter() - began)

        for _ in range(GAMES):
            game = client.start()
            for number in range(1, 10):
                measure("save", f"{game}holes/{number}", four_hands(number))
        for _ in range(3):
            game = client.start("/play/new", player=["Ana", "Ben"])
            while (view := client.json(f"{game}view.json"))["legal"]:
                name = "move" + {1: ", hole 1", 9: ", hole 9"}.get(view["hole"], "")
                measure(name, f"{game}moves", {"move": _move(view), "number": view["number"]})

    floor, commit = median(times.pop("healthz")), median(times.pop("commit"))
    print(f"/healthz {floor * 1000:.2f} ms, bare commit {commit * 1000:.2f} ms")
    for name, seconds in times.items():
        ratio = (median(seconds) - commit) / floor
        print(f"{name}: {median(seconds) * 1000:.2f} ms = {ratio:.1f} × /healthz + a commit")


def _move(view):
    """Draw, and keep every other card, which makes a hole of ordinary length."""
    if view["phase"] == "drawn" and len(view["log"]) % 8 in (1, 3):
        return f"place {view['grids'][view['seat']].index('?')}"
    return view["legal"][0]
