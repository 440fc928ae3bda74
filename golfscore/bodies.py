"""Reading a request to its end before Django sees it.

A phone that drops off the Wi-Fi must neither tie up a thread nor have half a form believed:
cut short, "hand=23" reads "hand=2".
"""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, ReceiveEvent, Send
from django.conf import settings

from scorer.limits import largest_request

PATIENCE_SECONDS = 300
CHUNK = 2**16


async def with_whole_body(
    pages: WSGIMiddleware, scope: HTTPScope, receive: Receive, send: Send
) -> None:
    """A body that is too large is left unread, and Django refuses it by its length."""
    headers, limit = dict(scope["headers"]), largest_request(scope["path"])
    length = int(headers.get(b"content-length", 0))
    with SpooledTemporaryFile(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) as body:
        if 0 < length <= limit or b"transfer-encoding" in headers:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    length = await _read(receive, body, limit)
            except (TimeoutError, EOFError):
                return
            others = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
            scope["headers"] = [*others, (b"content-length", b"%d" % length)]
            body.seek(0)

        async def replay() -> ReceiveEvent:
            chunk = body.read(CHUNK)
            return {"type": "http.request", "body": chunk, "more_body": len(chunk) == CHUNK}

        await pages(scope, replay, send)


async def _read(receive: Receive, body: IO[bytes], limit: int) -> int:
    while body.tell() <= limit:
        event = await receive()
        if event["type"] != "http.request":
            raise EOFError
        body.write(event.get("body", b""))
        if not event.get("more_body"):
            break
    return body.tell()
