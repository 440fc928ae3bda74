"""A client so light that what is timed is the server."""

import json
import socket
from time import perf_counter
from urllib.parse import urlencode

from django.conf import settings

from tests.support.visitor import Visitor

if not settings.configured:
    settings.configure(CSRF_COOKIE_NAME="golfscore_csrf")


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
        assert status.split()[1] == b"200", (path, status)
        return self.last_used - began

    def json(self, path):
        return json.loads(self.visitor.get(path).text)

    def start(self, path="/games/new", **fields):
        fields = {"game": "golf", "player": ["Ana", "Ben", "Cy", "Di"], **fields}
        return self.visitor.post(path, **fields).headers["Location"]


def four_hands(number):
    hands = ["A 2 K 10 5 K", "9 9 Q 9 3 J", "4 7 8 4 7 2", "6 5 3 A 8 3"]
    return {"hand": hands[number % 4 :] + hands[: number % 4], "entry": f"entry-{number}"}
