"""A client so light that what is timed is the server."""

import json
import re
import socket
from itertools import count
from time import perf_counter, sleep
from urllib.parse import urlencode

from django.conf import settings

from tests.support.visitor import Visitor

if not settings.configured:
    settings.configure(CSRF_COOKIE_NAME="golfscore_csrf")


class Failed(Exception):
    """The server answered with another status than 200."""


class Client:
    """One kept-alive connection, as a member of the home club or of the one with this link."""

    def __init__(self, server, join_path=None):
        self.visitor = Visitor(server)
        self.visitor.get(join_path or server.join_path)
        cookies = {name: cookie.value for name, cookie in self.visitor.cookies.items()}
        self.headers = (
            "Host: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: {'; '.join(map('='.join, cookies.items()))}\r\n"
            f"X-CSRFToken: {cookies[settings.CSRF_COOKIE_NAME]}\r\n"
        )
        self.port, self.stream, self.last_used = server.port, None, 0

    def request(self, path, fields=None, htmx=False):
        head = f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1\r\n{self.headers}"
        body = urlencode(fields or {}, doseq=True)
        if fields is not None:
            head += "Content-Type: application/x-www-form-urlencoded\r\n"
            head += f"Content-Length: {len(body)}\r\n"
        return (head + "HX-Request: true\r\n" * htmx + "\r\n" + body).encode()

    def time(self, path, fields=None, htmx=False):
        """The seconds from sending a request to having its whole reply, which must be 200."""
        if perf_counter() - self.last_used > 2:
            connection = socket.create_connection(("127.0.0.1", self.port))
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.stream = connection.makefile("rwb")
        request = self.request(path, fields, htmx)
        began = perf_counter()
        self.stream.write(request)
        self.stream.flush()
        status, length = self.stream.readline(), 0
        while (line := self.stream.readline().lower()) != b"\r\n":
            if line.startswith(b"content-length:"):
                length = int(line[15:])
        self.stream.read(length)
        self.last_used = perf_counter()
        if status.split()[1] != b"200":
            raise Failed(path, status)
        return self.last_used - began

    def json(self, path):
        return json.loads(self.visitor.get(path).text)

    def start(self, path="/games/new", **fields):
        fields = {"game": "golf", "player": ["Ana", "Ben", "Cy", "Di"], **fields}
        return self.visitor.post(path, **fields).headers["Location"]


def demo_club(server, games):
    """Fill a new club, and return the path of its link."""
    return re.search(r"/join/\S+", server.run("demo", "--games", str(games)))[0]


class Scorekeeper:
    """Saves a hole, waits a twentieth of a second, and saves the next."""

    def __init__(self, server, join_path=None):
        self.client, self.saves = Client(server, join_path), count()
        # Started beforehand, so that only saves meet whatever is being measured.
        self.games = [self.client.start() for _ in range(400)]

    def save(self):
        """The seconds that it took, or None if it failed. It then goes on in another game."""
        sleep(0.05)
        game, played = divmod(next(self.saves), 8)
        try:
            path = f"{self.games[game]}holes/{played + 1}"
            return self.client.time(path, four_hands(played + 1), htmx=True)
        except Failed:
            self.saves = count((game + 1) * 8)
            return None

    def idle(self):
        return [self.save() for _ in range(60)]

    def during(self, jobs):
        """Save until these futures are done."""
        times = []
        while not all(job.done() for job in jobs):
            times.append(self.save())
        return times


def four_hands(number):
    hands = ["A 2 K 10 5 K", "9 9 Q 9 3 J", "4 7 8 4 7 2", "6 5 3 A 8 3"]
    return {"hand": hands[number % 4 :] + hands[: number % 4], "entry": f"entry-{number}"}
