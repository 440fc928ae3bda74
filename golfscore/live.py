"""Live updates: server-sent events that tell a page its game's version, and nothing else.

The database is the only go-between, so a change made by any process reaches every viewer.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TypeVar

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from asgiref.typing import HTTPScope
from django import db
from django.conf import settings
from django.http import parse_cookie

from scorer.services.rows import versions_of
from scorer.web.access import DEVICE_COOKIE, may_watch
from scorer.web.limits import network_of

logger = logging.getLogger(__name__)
T = TypeVar("T")

POLL_SECONDS = 0.1
STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx holds events back.
]


@dataclass
class Channel:
    """One watched game. Viewers are woken rather than queued for, so a slow one costs nothing."""

    version: int | None
    """None once the game is gone for good."""
    viewers: set[asyncio.Event] = field(default_factory=set)

    def publish(self, version: int | None) -> None:
        if version != self.version:
            self.version = version
            for viewer in self.viewers:
                viewer.set()


class Watcher:
    """Follows all games that this process's viewers have open, with one thread and one query."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="watcher")
        self._channels: dict[str, Channel] = {}
        self.streams: Counter[str] = Counter()
        """How many are open, by network."""
        self.closed = False

    async def run(self) -> None:
        failing = False
        while not self.closed:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await self._poll()
            except db.Error as error:
                if not failing:
                    logger.error("Live updates are waiting for the database: %s", error)
                failing = True
            else:
                failing = False

    def close(self) -> None:
        """End every stream."""
        self.closed = True
        for channel in self._channels.values():
            channel.publish(None)

    async def version_for(self, device_key: str, slug: str) -> int | None:
        """The game's version, if this device may know it."""
        return await self._query(
            lambda: versions_of([slug]).get(slug) if may_watch(device_key, slug) else None
        )

    @contextmanager
    def watch(self, slug: str, version: int, viewer: asyncio.Event) -> Iterator[Channel]:
        channel = self._channels.setdefault(slug, Channel(version))
        channel.publish(version)
        channel.viewers.add(viewer)
        try:
            yield channel
        finally:
            channel.viewers.remove(viewer)
            if not channel.viewers:
                del self._channels[slug]

    async def _poll(self) -> None:
        if channels := dict(self._channels):
            versions = await self._query(lambda: versions_of(list(channels)))
            for slug, channel in channels.items():
                channel.publish(versions.get(slug))

    async def _query(self, read: Callable[[], T]) -> T:
        def attempt() -> T:
            try:
                return read()
            except db.Error:
                # No request cycle renews this thread's connection.
                db.connection.close()
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt)


async def stream(
    watcher: Watcher, slug: str, scope: HTTPScope, receive: Receive, send: Send
) -> None:
    """Send the game's version at once, on each change, and as a heartbeat."""
    if scope["method"] != "GET":
        return await _refuse(send, HTTPStatus.METHOD_NOT_ALLOWED, (b"allow", b"GET"))
    network = network_of((scope.get("client") or ("", 0))[0])
    crowded = settings.RATE_LIMITS and watcher.streams[network] >= settings.MAX_STREAMS_PER_ADDRESS
    if crowded or watcher.streams.total() >= settings.MAX_STREAMS:
        return await _refuse(send, HTTPStatus.TOO_MANY_REQUESTS)
    watcher.streams[network] += 1
    try:
        await _follow(watcher, slug, scope, receive, send)
    finally:
        watcher.streams[network] -= 1
        if not watcher.streams[network]:
            del watcher.streams[network]


async def _follow(
    watcher: Watcher, slug: str, scope: HTTPScope, receive: Receive, send: Send
) -> None:
    try:
        version = await watcher.version_for(_device_key(scope), slug)
    except db.Error as error:
        logger.error("A live stream could not start: %s", error)
        return await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
    if version is None:
        return await _refuse(send, HTTPStatus.NOT_FOUND)

    woken = asyncio.Event()
    departure = asyncio.create_task(_departure(receive))
    departure.add_done_callback(lambda _: woken.set())
    try:
        with watcher.watch(slug, version, woken) as channel:
            await _start(send, HTTPStatus.OK, STREAM_HEADERS)
            while not (channel.version is None or watcher.closed or departure.done()):
                woken.clear()
                event = b"data: %d\nretry: 1000\n\n" % channel.version
                await send({"type": "http.response.body", "body": event, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(settings.LIVE_HEARTBEAT_SECONDS):
                        await woken.wait()
        await send({"type": "http.response.body", "body": b"", "more_body": False})
    finally:
        departure.cancel()


def _device_key(scope: HTTPScope) -> str:
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    return parse_cookie(cookies.decode("latin-1")).get(DEVICE_COOKIE, "")


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(send: Send, status: HTTPStatus, *extra: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store"), *extra]
    await _start(send, status, headers)
    await send({"type": "http.response.body", "body": status.phrase.encode(), "more_body": False})


async def _start(send: Send, status: int, headers: list[tuple[bytes, bytes]]) -> None:
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )
