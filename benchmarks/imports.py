"""Saves in one club while another imports 6,000 games, on SQLite: by command, and on the web."""

import json
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median
from time import perf_counter, sleep

from benchmarks.client import Client, Scorekeeper, demo_club
from tests.support.markup import elements, form_data
from tests.support.server import GOLFSCORE, ROOT, Server, environment

GAMES = 6000


def by_command(server, export):
    (server.data / "export").write_bytes(export)
    server.run("import", server.data / "export")


def on_the_web(server, export):
    importer = Client(server).visitor
    importer.patience = 600
    path = importer.upload(export).headers["Location"]
    preview = importer.get(path)
    assert preview.status == 200, preview.text
    [button] = [tag for _name, tag in elements(preview) if tag.get("name") == "confirm"]
    assert importer.post(path, **form_data(preview), confirm=button["value"]).status == 302


def killed(export):
    """With half of the games stored."""
    with Server() as server:
        (server.data / "export").write_bytes(export)
        command = [*GOLFSCORE, "import", server.data / "export"]
        with (
            subprocess.Popen(command, cwd=ROOT, env=environment(server.data)) as importer,
            closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as database,
        ):
            stored = 0
            while stored < GAMES / 2 and importer.poll() is None:
                sleep(0.1)
                [[stored]] = database.execute("SELECT count(*) FROM scorer_game")
            importer.kill()
        arrived = len(json.loads(server.run("export"))["games"])
    print(f"killed with {stored:,} games stored: {arrived:,} are in the club", flush=True)


def main():
    with Server() as server:
        club = Client(server, demo_club(server, GAMES))
        club.visitor.patience = 600
        export = club.visitor.get("/export/json").text.encode()
    for way in by_command, on_the_web:
        with Server() as server, ThreadPoolExecutor(1) as thread:
            keeper = Scorekeeper(server, demo_club(server, 0))
            idle, began = median(keeper.idle()), perf_counter()
            saves = keeper.during([job := thread.submit(way, server, export)])
            job.result()
            took, slowest = perf_counter() - began, max(filter(None, saves))
            arrived = len(json.loads(server.run("export"))["games"])
        print(
            f"{way.__name__.replace('_', ' ')}: {arrived:,} games in {took:.0f} s; "
            f"{saves.count(None)} of {len(saves)} saves failed; the slowest of the others took "
            f"{slowest * 1000:.0f} ms = {slowest / idle:.0f} × an idle save",
            flush=True,
        )
    killed(export)
