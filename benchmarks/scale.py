"""A club of 10,000 games against one of 1,000, each on a server of its own."""

import re
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.client import Client, demo_club, four_hands
from tests.support.server import GOLFSCORE, ROOT, Server, environment

SIZES = 1000, 10_000


def golfscore(variables, *arguments):
    run = subprocess.run(
        [*GOLFSCORE, *arguments], cwd=ROOT, env=variables, capture_output=True, check=True
    )
    return run.stdout.decode()


def save(client):
    game = client.start()
    return median(client.time(f"{game}holes/{n}", four_hands(n), True) for n in range(1, 9))


def import_export(client):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "export").write_text(client.visitor.get("/export/json").text, encoding="utf-8")
        golfscore(environment(folder), "clubs")
        began = perf_counter()
        golfscore(environment(folder), "import", Path(folder, "export"))
        return perf_counter() - began


def player(client):
    return client.time(min(re.findall(r"/players/\d+/", client.visitor.get("/stats/").text)))


MEASURES = {
    "history": (100, lambda client: client.time("/games/")),
    "a player's history": (30, lambda client: client.time("/games/?player=Mei")),
    "home page": (30, lambda client: client.time("/")),
    "save": (10, save),
    "club statistics": (3, lambda client: client.time("/stats/")),
    "a player's statistics": (3, player),
    "export": (1, lambda client: client.time("/export/json")),
    "import": (1, import_export),
}


def main():
    with ExitStack() as stack:
        clients = []
        for size in SIZES:
            server = stack.enter_context(Server())
            clients.append(Client(server, demo_club(server, size)))
        for name, (repeats, measure) in MEASURES.items():
            times = [[measure(client) for client in clients] for _ in range(repeats)]
            few, many = map(median, zip(*times, strict=True))
            print(
                f"{name}: {few * 1000:.0f} ms → {many * 1000:.0f} ms, × {many / few:.2f}",
                flush=True,
            )
