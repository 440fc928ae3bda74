"""1,000 viewers of 250 games while 20 holes a second are saved: live, and then by polling.

It reads the server's use of the machine from /proc, so it needs Linux.
"""

import asyncio
import gzip
import os
import re
import resource
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter

from benchmarks.client import Client, four_hands
from tests.support.server import Server

GAMES, VIEWERS, SAVES_PER_SECOND, SECONDS, GRACE = 250, 1000, 20, 20, 10


class Connection:
    def __init__(self, port):
        self.port, self.reader, self.writer = port, None, None

    async def send(self, request):
        if self.reader is None or self.reader.at_eof():
            self.close()
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(request)
        return await self.reader.readuntil(b"\r\n\r\n")

    async def holes(self, request):
        """How many holes the scorecard in the reply has."""
        try:
            head = await self.send(request)
        except (asyncio.IncompleteReadError, ConnectionError):
            self.reader = None  # The server had just closed an idle connection.
            head = await self.send(request)
        assert head.split()[1] == b"200", head
        body = await self.reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        return gzip.decompress(body).count(b"<tr data-hole=")

    def close(self):
        if self.writer:
            self.writer.close()


class Run:
    def __init__(self, server):
        self.server, self.client = server, Client(server)
        self.games = [self.client.start() for _ in range(GAMES)]
        share = (self.client.visitor.get(f"{game}share?watch").text for game in self.games)
        self.watchers = [Client(server, re.search(r"/join/[\w-]+", page)[0]) for page in share]
        for game in self.games:
            self.client.time(game)  # Each scorekeeper has their game open.
        self.saved, self.delays, self.fetches = {}, [], 0

    async def view(self, index, live, ready):
        game, watcher = self.games[index % GAMES], self.watchers[index % GAMES]
        page, events, seen = Connection(self.server.port), Connection(self.server.port), 0
        try:
            if live:
                await events.send(watcher.request(f"{game}events"))
                version = await _next_version(events)
            ready.set()
            await asyncio.sleep(0 if live else index / VIEWERS)
            while True:
                began = perf_counter()
                if live and version == (version := await _next_version(events)):
                    continue
                holes = await page.holes(watcher.request(game, htmx=True))
                self.fetches += 1
                self.delays += [
                    perf_counter() - self.saved[game, n + 1] for n in range(seen, holes)
                ]
                seen = holes
                await asyncio.sleep(0 if live else began + 1 - perf_counter())
        finally:
            page.close()
            events.close()

    async def save(self, game, number, earlier):
        if earlier:
            await earlier
        self.saved[game, number] = perf_counter()
        connection = Connection(self.server.port)
        await connection.holes(
            self.client.request(f"{game}holes/{number}", four_hands(number), True)
        )
        connection.close()

    async def measure(self, live):
        viewers, idle = [], self.usage()
        for index in range(VIEWERS):
            viewers.append(asyncio.create_task(self.view(index, live, ready := asyncio.Event())))
            await ready.wait()
        order, saves = Random(0).sample(self.games, GAMES), {}
        before, began, self.fetches = self.usage(), perf_counter(), 0
        for count in range(SAVES_PER_SECOND * SECONDS):
            game = order[count % GAMES]
            saves[game] = asyncio.create_task(self.save(game, count // GAMES + 1, saves.get(game)))
            await asyncio.sleep(began + (count + 1) / SAVES_PER_SECOND - perf_counter())
        after, took = self.usage(), perf_counter() - began
        rate = self.fetches / took
        await asyncio.gather(*saves.values())
        due = len(self.saved) * VIEWERS // GAMES
        for _ in range(GRACE * 10):
            await asyncio.sleep(0.1 * (len(self.delays) < due))
        for viewer in viewers:
            viewer.cancel()
        cpu, delay = (after["cpu"] - before["cpu"]) / took, fmean(self.delays)
        print(
            f"{'live' if live else 'polling'}: {due - len(self.delays)} of {due} missed, "
            f"{rate:.0f} fetches a second, {cpu:.0%} of a core, delay {delay * 1000:.0f} ms; "
            + ", ".join(
                f"{key} {idle[key]} → {after[key]}" for key in ("MB", "threads", "connections")
            )
        )
        return cpu, delay

    def usage(self):
        process = Path(f"/proc/{self.server.process.pid}")
        stat = (process / "stat").read_text().rpartition(")")[2].split()
        files = [os.path.realpath(file) for file in (process / "fd").iterdir()]
        return {
            "cpu": (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK"),
            "threads": int(stat[17]),
            "MB": int(stat[21]) * resource.getpagesize() // 2**20,
            "connections": sum(file.endswith(".sqlite3") for file in files),
        }


async def _next_version(events):
    await events.reader.readuntil(b"data: ")
    return await events.reader.readline()


def main():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    results = []
    for live in True, False:
        with Server() as server:
            results.append(asyncio.run(Run(server).measure(live)))
    (cpu, delay), (polled_cpu, polled_delay) = results
    print(f"live / polling: CPU {cpu / polled_cpu:.2f}, delay {delay / polled_delay:.3f}")
