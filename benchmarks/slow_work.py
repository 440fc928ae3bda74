"""The slowest save while five phones ask for something slow, against a save on an idle server."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Barrier

from benchmarks.client import Client, Scorekeeper, demo_club
from tests.support.server import PATIENCE, Server

PHONES, HOLES, GAMES = 5, 8, 6000


def main():
    with Server() as server:
        club = demo_club(server, GAMES)
        phones = [Client(server, club) for _ in range(PHONES)]
        keeper = Scorekeeper(server)
        game = phones[0].start("/play/new", player=["bot:expert"] * 8, holes=200)
        loads = {
            # With nobody else at the table, each look has the bots play a whole hole.
            "watch eight experts": [f"{game}table"] * HOLES,
            "open one replay": [f"{game}holes/{n + 1}/replay" for n in range(HOLES)],
            f"open the statistics of {GAMES:,} games": ["/stats/"] * 4,
        }
        for name, pages in loads.items():
            idle = keeper.idle()
            saves, waits = measure(keeper, phones, pages)
            usual = median(idle)
            print(
                f"five phones {name}: the slowest of {len(saves)} saves took "
                f"{max(saves) * 1000:.0f} ms = {max(saves) / usual:.1f} × an idle save "
                f"({usual * 1000:.1f} ms, slowest {max(idle) * 1000:.0f}); "
                f"the median {median(saves) * 1000:.0f} ms; a phone waited {median(waits):.1f} s",
                flush=True,
            )


def measure(keeper, phones, pages):
    together = Barrier(len(phones), timeout=PATIENCE)

    def browse(phone):
        waits = []
        for page in pages:
            together.wait()
            waits.append(phone.time(page))
        return waits

    with ThreadPoolExecutor(len(phones)) as threads:
        jobs = [threads.submit(browse, phone) for phone in phones]
        saves = keeper.during(jobs)
    assert None not in saves, "A save failed."
    return saves, [wait for job in jobs for wait in job.result()]
