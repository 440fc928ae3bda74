"""A client for the real server that keeps cookies, as a browser without scripts does."""

import gzip
import json
import secrets
from contextlib import closing, contextmanager
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.conf import settings

from tests.support.server import PATIENCE


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self):
        zipped = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode(errors="replace")

    def json(self):
        return json.loads(self.text)


class Events:
    def __init__(self, response):
        self.response = response

    def next(self):
        """The next version sent, or None if the stream has ended."""
        for line in self.response:
            if line.startswith(b"data:"):
                return int(line.removeprefix(b"data:"))
        return None


class Visitor:
    patience = PATIENCE

    def __init__(self, server, connect=None, headers=()):
        self.server, self.headers = server, dict(headers)
        self.connect = connect or self._connect
        self.cookies = SimpleCookie({settings.CSRF_COOKIE_NAME: secrets.token_hex(16)})

    def _connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=self.patience)

    def join(self):
        assert self.get(self.server.join_path).status == 302
        return self

    def start_game(self):
        """Return the path of a new game of Golf."""
        reply = self.post("/games/new", game="golf", player=["Ana", "Ben"])
        assert reply.status in (302, 303), reply.text
        return reply.headers["Location"]

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **fields):
        return self.request("POST", path, urlencode(fields, doseq=True))

    def upload(self, content):
        head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n'
        kind = {"Content-Type": "multipart/form-data; boundary=x"}
        return self.request("POST", "/import", head + content + b"\r\n--x--\r\n", kind)

    def request(self, method, path, body=None, headers=()):
        with self.send(method, path, body, headers) as connection:
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Reply(response.status, response.headers, response.read())

    @contextmanager
    def listen(self, game):
        with self.send("GET", f"{game}events") as connection, connection.getresponse() as response:
            assert response.status == 200
            yield Events(response)

    @contextmanager
    def send(self, method, path, body=None, headers=()):
        usual = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={kept.value}" for name, kept in self.cookies.items()),
            "X-CSRFToken": self.cookies[settings.CSRF_COOKIE_NAME].value,
        }
        with closing(self.connect()) as connection:
            connection.request(method, path, body, usual | self.headers | dict(headers))
            yield connection
