"""The web server's part, on a phone: static/pocket/python-worker.js calls these functions.

All that is to last lies in the data folder, which the worker stores before it passes a reply on.
"""

import gc
import io
import json
import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

os.environ["DJANGO_SETTINGS_MODULE"] = "golfscore.pocket.phone.settings"
# Pyodide always has an event loop running, but nothing here ever yields to it.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# A start makes many objects and hardly any garbage.
gc.disable()

from django.conf import settings  # noqa: E402
from django.core.cache import caches  # noqa: E402
from django.core.wsgi import get_wsgi_application  # noqa: E402
from django.db import connection  # noqa: E402

application = get_wsgi_application()

from golfscore.pocket.phone import cookies, database, errands, owner, unstored  # noqa: E402

Headers = Iterable[tuple[str, str]]

BLANK = Path(__file__).with_name("blank.sqlite3")


def start(blank: Path = BLANK) -> None:
    database.prepare(blank)
    owner.settle_in()
    gc.freeze()
    gc.enable()


def forget() -> None:
    """The worker is about to put the stored files back in place of those that were changed."""
    connection.close()
    for cache in caches.all():
        cache.clear()


def errand(name: str, arguments: str) -> str:
    """What the outer page asks for itself. It is no URL, so that no other page can ask."""
    return json.dumps(errands.ERRANDS[name](**json.loads(arguments)))


def respond(
    method: str, url: str, headers: Headers, body: bytes = b"", storage_failed: bool = False
) -> tuple[int, list[tuple[str, str]], bytes]:
    address = urlsplit(url)
    sent = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers}
    path = unquote(address.path, "latin-1")
    prefix = unquote(str(settings.FORCE_SCRIPT_NAME), "latin-1")
    environ: dict[str, Any] = sent | {
        "REQUEST_METHOD": method,
        "PATH_INFO": path.removeprefix(prefix),
        "QUERY_STRING": address.query,
        "CONTENT_TYPE": sent.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_HOST": address.netloc,
        "SERVER_PORT": str(address.port or 443),
        # A service worker is not told the origin. The form's token is still checked.
        "HTTP_ORIGIN": f"https://{address.netloc}",
        "HTTP_COOKIE": cookies.header(sent.get("HTTP_COOKIE", "")),
        # The one other place where a browser runs this is localhost, which it trusts as much.
        "wsgi.url_scheme": "https",
        "wsgi.input": io.BytesIO(bytes(body)),
        "wsgi.errors": sys.stderr,
        unstored.FLAG: storage_failed,
    }
    with closing(application(environ, lambda *_: lambda _data: None)) as response:
        cookies.keep(response.cookies)
        replied = [*response.items(), *cookies.for_scripts(response.cookies)]
        return response.status_code, replied, b"".join(response)
