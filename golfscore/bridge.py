"""Django's WSGI app on a few threads, each handed a whole request and asked for a whole reply.

A thread never waits for the network, so a phone that drops off the Wi-Fi ties none up, and the
server can stop at any time. Nor is half a form believed: cut short, "hand=23" reads "hand=2".
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send
from asgiref.typing import HTTPScope
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from scorer.web.limits import largest_request

PATIENCE_SECONDS = 300


class Bridge:
    def __init__(self, application: WSGIHandler, threads: int) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="page")

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        """A body that is too large is left unread, and Django refuses it by its length."""
        with SpooledTemporaryFile(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) as body:
            environ, limit = _environ(scope, body), largest_request(scope["path"])
            length = int(environ.get("CONTENT_LENGTH", 0))
            if 0 < length <= limit or "HTTP_TRANSFER_ENCODING" in environ:
                try:
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        environ["CONTENT_LENGTH"] = str(await _read(receive, body, limit))
                except (TimeoutError, EOFError):
                    return
                body.seek(0)
            start, content = await asyncio.wrap_future(self._threads.submit(self._reply, environ))
        await send(start)
        await send({"type": "http.response.body", "body": content, "more_body": False})

    def _reply(self, environ: dict[str, Any]) -> tuple[Any, bytes]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.encode(), value.strip().encode("latin-1")) for name, value in headers
            ]

        with closing(self._application(environ, start_response)) as response:  # type: ignore[arg-type]
            return start, b"".join(response)


def _environ(scope: HTTPScope, body: IO[bytes]) -> dict[str, Any]:
    """As PEP 3333 has it."""
    host, port = scope["server"] or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # It could pose as a header that a proxy vouches for.
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = f"{environ[key]}{separator}{text}" if key in environ else text
    return environ


async def _read(receive: Receive, body: IO[bytes], limit: int) -> int:
    while body.tell() <= limit:
        event = await receive()
        if event["type"] != "http.request":
            raise EOFError
        body.write(event["body"])
        if not event["more_body"]:
            break
    return body.tell()
