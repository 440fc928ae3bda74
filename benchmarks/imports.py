"""Saves in one club while another imports 6,000 games, on SQLite: by command, and on the web."""

import json
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

from benchmarks.client import Client, Scorekeeper, demo_club
from tests.support.markup import elements, form_data
from tests.support.server import Server

GAMES = 6000


def by_command(server, export):
    (server.data / "export").write_bytes(export)
    server.run("import", server.data / "export")


def on_the_web(server, export):
    importer = Client(server).visitor
    importer.patience = 600
    preview = importer.upload(export)
    assert preview.status == 200, preview.text
    [button] = [tag for _name, tag in elements(preview) if tag.get("name") == "confirm"]
    fields = form_data(preview) | {"confirm": button["value"]}
    assert importer.post("/import", **fields).status == 302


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
