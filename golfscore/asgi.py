"""The whole app: Django's pages on a few threads, and the live stream beside them.

Under Django's own ASGI handler a save takes nearly twice the CPU, and each open stream would hold a
thread and a database connection.
"""

import asyncio
import re
import signal
import threading
from collections.abc import Callable
from types import FrameType

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from asgiref.typing import Scope
from uvicorn.server import HANDLED_SIGNALS

from golfscore import wsgi  # noqa: F401  # Sets Django up, which the next imports rely on.
from golfscore.server import pages
from golfscore.server.live import Subject, Watcher, stream

EVENTS = re.compile(r"/(games|evenings)/([-a-zA-Z0-9_]+)/events")

watcher = Watcher()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["type"] == "http" and (events := EVENTS.fullmatch(scope["path"])):
        await stream(watcher, Subject(events[1], events[2]), scope, receive, send)
    elif scope["type"] == "http":
        await pages.serve(scope, receive, send)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    watching = asyncio.create_task(watcher.run())
    _on_stop_signal(watcher.close)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    watching.cancel()
    await pages.finish()
    await send({"type": "lifespan.shutdown.complete"})


def _on_stop_signal(callback: Callable[[], None]) -> None:
    """uvicorn announces its shutdown only once every reply has ended, and a stream never does."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    earlier = {number: signal.getsignal(number) for number in map(int, HANDLED_SIGNALS)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := earlier[number]):
            handler(number, frame)

    for number in earlier:
        signal.signal(number, handle)
