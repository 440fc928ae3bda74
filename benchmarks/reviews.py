"""The slowest save while the server reviews a club's backlog, against a save on an idle server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median
from time import monotonic, sleep

from benchmarks.client import Client, Scorekeeper, demo_club
from tests.support.server import Server

# The reviews, and then some of the playouts of what they found.
LONGEST_SECONDS = 40


def main():
    with Server() as server, ThreadPoolExecutor(1) as thread:
        keeper = Scorekeeper(server)
        usual = median(keeper.idle())
        member = Client(server, demo_club(server, 130))
        for name in "Lotte", "Tomek", "Ben":
            member.start("/play/daily", player=name)
        began = monotonic()
        saves = keeper.during([thread.submit(sleep, LONGEST_SECONDS)])
        with closing(sqlite3.connect(server.data / "golfscore.sqlite3")) as database:
            [(holes, reviewed)] = database.execute(
                "SELECT count(*), sum(reviewed) FROM scorer_deal"
            )
            [(waiting,)] = database.execute(
                "SELECT count(*) FROM scorer_mistake WHERE holds IS NULL"
            )
    assert None not in saves, "A save failed."
    print(
        f"in {monotonic() - began:.0f} s, {reviewed} of {holes} holes were reviewed, and {waiting} "
        f"mistakes still wait for playouts. The slowest of {len(saves)} saves took "
        f"{max(saves) * 1000:.0f} ms = {max(saves) / usual:.1f} × an idle save "
        f"({usual * 1000:.1f} ms); the median {median(saves) * 1000:.0f} ms"
    )
