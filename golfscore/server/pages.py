"""Django's pages on a few threads, of which some are kept for saving holes.

A thread is handed a request only once all of it has arrived, and never waits for its reply to be
taken. So a phone that drops off the Wi-Fi ties none up. Nor is half a form believed: cut short,
"hand=23" reads "hand=2".
"""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.db import connection

from golfscore import wsgi
from scorer.services import slow_work
from scorer.web.limits import largest_request

PAGE_THREADS, SAVE_THREADS = 8, 4
PATIENCE_SECONDS = 300
SAVE = re.compile(r"/games/[^/]+/holes/\d+")


def _giving_way(environ: Any, start_response: Any) -> Iterable[bytes]:
    def before_query(execute: Callable[..., Any], *query: Any) -> Any:
        slow_work.give_way()
        return execute(*query)

    slow_work.give_way()
    with connection.execute_wrapper(before_query):
        return wsgi.application(environ, start_response)


_pages = WSGIMiddleware(_giving_way, PAGE_THREADS, send_queue_size=0)
_saves = WSGIMiddleware(cast(Any, wsgi.application), SAVE_THREADS, send_queue_size=0)


async def serve(scope: Any, receive: Any, send: Any) -> None:
    # With an underscore, a header could pose as one that a proxy vouches for.
    headers = [header for header in scope["headers"] if b"_" not in header[0]]
    length, limit = int(dict(headers).get(b"content-length", 0)), largest_request(scope["path"])
    fault: OSError | None = None
    in_memory = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body = SpooledTemporaryFile(in_memory, dir=str(settings.DATA_DIR))  # noqa: SIM115

    async def replay() -> Any:
        if fault:
            raise fault  # Django explains it, in the visitor's language.
        part = body.read(2**16)
        return {"type": "http.request", "body": part, "more_body": bool(part)}

    try:
        # A body that is too large is left unread, and Django refuses it by its length.
        if length <= limit:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    length = await _read(receive, body, limit)
            except (TimeoutError, EOFError):
                return
            except OSError as error:
                fault, length = error, length or limit
        headers = [header for header in headers if header[0] != b"content-length"]
        scope = scope | {"headers": [*headers, (b"content-length", b"%d" % length)]}
        if scope["method"] == "POST" and SAVE.fullmatch(scope["path"]):
            with slow_work.saving():
                await _saves(scope, replay, send)
        else:
            await _pages(scope, replay, send)
    finally:
        with suppress(OSError):  # On a full disk, closing tries to write once more.
            body.close()


async def finish() -> None:
    """Wait for the requests that have begun. Their threads need the event loop to the end."""
    for threads in _saves, _pages:
        await asyncio.to_thread(threads.executor.shutdown, cancel_futures=True)


async def _read(receive: Any, body: IO[bytes], limit: int) -> int:
    more = True
    while more and body.tell() <= limit:
        event = await receive()
        if event["type"] != "http.request":
            raise EOFError
        body.write(event["body"])
        more = event["more_body"]
    length = body.tell()
    body.seek(0)
    return length
