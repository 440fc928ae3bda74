"""Running uvicorn, and stopping it so that nothing is left half done."""

import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django import db
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from golfscore.server import data_folder, database
from golfscore.server.announcing import announcing
from golfscore.server.reviewing import reviewing
from golfscore.server.schedule import backing_up

# A proxy that reuses a connection just as we close it answers 502. Caddy keeps one for 120 seconds.
KEEP_ALIVE_SECONDS = 130
# There, Python's select() takes 512 sockets at most.
MOST_CONNECTIONS_ON_WINDOWS = 450
_HANG_UP = [] if sys.platform == "win32" else [signal.SIGHUP]


def config(workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        "golfscore.asgi:application",
        workers=workers,
        # Windows' own kind of loop stops listening after one failed accept, a fault of CPython.
        loop="asyncio:SelectorEventLoop",
        limit_concurrency=MOST_CONNECTIONS_ON_WINDOWS if sys.platform == "win32" else None,
        lifespan="on",
        ws="none",
        access_log=False,  # It would hold everyone's secret links.
        log_config=None,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )


def run(listener: socket.socket, workers: int, welcome: Callable[[], None]) -> None:
    """Serve until told to stop. ``welcome`` is called once that is safe to do."""
    _allow_many_streams()
    options, port = config(workers), listener.getsockname()[1]
    try:
        # These are this process's alone, however many workers it starts.
        with data_folder.in_use(settings.DATA_DIR), backing_up(), reviewing(), announcing(port):
            db.connection.close()
            if workers == 1:
                options.load()
                welcome()
                uvicorn.Server(options).run([listener])
            else:
                # The supervisor takes the signals over, and would restart its workers on this one.
                hang_up = {number: signal.getsignal(number) for number in _HANG_UP}
                supervisor = Multiprocess(options, [listener])
                for number, handler in hang_up.items():
                    signal.signal(number, handler)
                welcome()
                supervisor.run()
    finally:
        database.checkpoint()


def stop_on_signals() -> None:
    """SIGTERM and a closed terminal are, like Ctrl-C, the ordinary end. nohup keeps its meaning."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for number in _HANG_UP:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_many_streams() -> None:
    """A viewer has two open files, and systems start a program with room for only a few hundred."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS refuses more than the first.
        for wanted in 10_240, 2 * settings.MAX_STREAMS + 1000:
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
