"""Live updates: server-sent events that tell a page its game's or evening's version, and no more.

The database is the only go-between, so a change made by any process reaches every viewer.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from time import monotonic
from typing import NamedTuple, TypeVar

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from asgiref.typing import HTTPScope
from django import db
from django.conf import settings
from django.http import parse_cookie

from golfscore.server.database import checkpoint
from scorer.models import Evening, Game, Grant
from scorer.web.access import DEVICE_COOKIE, Visitor, may_watch
from scorer.web.limits import network_of

logger = logging.getLogger(__name__)
T = TypeVar("T")

POLL_SECONDS = 0.1
# Closing the window on Windows, like a kill, leaves the server no time to tidy up.
CHECKPOINT_SECONDS = 2
STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx holds events back.
]


class Subject(NamedTuple):
    kind: str
    """``games`` or ``evenings``, as in its address."""
    slug: str


@dataclass(eq=False)
class Viewer:
    """One open stream. It is woken rather than queued for, so a slow one costs nothing."""

    subject: Subject
    grants: set[int]
    """What let it in. Once one of them is gone, it has to ask again."""
    version: int | None
    """None ends the stream."""
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, version: int | None) -> None:
        if self.version not in (version, None):
            self.version = version
            self.woken.set()


class Watcher:
    """Follows all that this process's viewers have open, with one thread and three queries."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="watcher")
        self.viewers: set[Viewer] = set()
        self.streams: Counter[str] = Counter()
        """How many are open, by network."""
        self.closed = False

    async def run(self) -> None:
        failing, tidied = False, monotonic()
        while not self.closed:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await self._poll()
                if monotonic() > tidied + CHECKPOINT_SECONDS:
                    tidied = monotonic()
                    await self._query(checkpoint)
            except db.Error as error:
                if not failing:
                    logger.error("Live updates are waiting for the database: %s", error)
                failing = True
            else:
                failing = False

    def close(self) -> None:
        """End every stream."""
        self.closed = True
        for viewer in self.viewers:
            viewer.tell(None)

    async def admit(self, device_key: str, subject: Subject) -> Viewer | None:
        def check() -> Viewer | None:
            # Read before the check, so that a removal in between is not missed.
            in_its_club = {f"club__{subject.kind}__slug": subject.slug}
            held = Grant.objects.filter(device=Visitor(device_key).device, **in_its_club)
            grants = set(held.values_list("pk", flat=True))
            if subject.kind == "games":
                may = may_watch(device_key, subject.slug)
            else:
                may = held.filter(game=None).exists()
            return Viewer(subject, grants, _versions({subject}).get(subject)) if may else None

        return await self._query(check)

    async def _poll(self) -> None:
        if viewers := list(self.viewers):
            subjects = {viewer.subject for viewer in viewers}
            grants = Grant.objects.filter(pk__in={pk for one in viewers for pk in one.grants})
            versions, held = await self._query(
                lambda: (_versions(subjects), set(grants.values_list("pk", flat=True)))
            )
            for viewer in viewers:
                viewer.tell(versions.get(viewer.subject) if viewer.grants <= held else None)

    async def _query(self, read: Callable[[], T]) -> T:
        def attempt() -> T:
            try:
                return read()
            except db.Error:
                # No request cycle renews this thread's connection.
                db.connection.close()
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt)


def _versions(subjects: set[Subject]) -> dict[Subject, int]:
    versions = {}
    for kind, rows in ("games", Game.objects), ("evenings", Evening.objects):
        wanted = rows.filter(slug__in=[each.slug for each in subjects if each.kind == kind])
        for slug, version in wanted.order_by().values_list("slug", "version"):
            versions[Subject(kind, slug)] = version
    return versions


async def stream(
    watcher: Watcher, subject: Subject, scope: HTTPScope, receive: Receive, send: Send
) -> None:
    """Send the version at once, on each change, and as a heartbeat."""
    if scope["method"] != "GET":
        return await _refuse(send, HTTPStatus.METHOD_NOT_ALLOWED, (b"allow", b"GET"))
    network = network_of((scope.get("client") or ("", 0))[0])
    crowded = settings.RATE_LIMITS and watcher.streams[network] >= settings.MAX_STREAMS_PER_ADDRESS
    if crowded or watcher.streams.total() >= settings.MAX_STREAMS:
        return await _refuse(send, HTTPStatus.TOO_MANY_REQUESTS)
    watcher.streams[network] += 1
    try:
        await _follow(watcher, subject, scope, receive, send)
    finally:
        watcher.streams[network] -= 1
        if not watcher.streams[network]:
            del watcher.streams[network]


async def _follow(
    watcher: Watcher, subject: Subject, scope: HTTPScope, receive: Receive, send: Send
) -> None:
    try:
        viewer = await watcher.admit(_device_key(scope), subject)
    except db.Error as error:
        logger.error("A live stream could not start: %s", error)
        return await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
    if viewer is None:
        return await _refuse(send, HTTPStatus.NOT_FOUND)

    departure = asyncio.create_task(_departure(receive))
    departure.add_done_callback(lambda _: viewer.tell(None))
    watcher.viewers.add(viewer)
    try:
        await _start(send, HTTPStatus.OK, STREAM_HEADERS)
        while viewer.version is not None and not watcher.closed:
            viewer.woken.clear()
            event = b"data: %d\nretry: 1000\n\n" % viewer.version
            await send({"type": "http.response.body", "body": event, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(settings.LIVE_HEARTBEAT_SECONDS):
                    await viewer.woken.wait()
        await send({"type": "http.response.body", "body": b"", "more_body": False})
    finally:
        watcher.viewers.remove(viewer)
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
