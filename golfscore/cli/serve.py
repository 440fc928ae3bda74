"""``golfscore serve``: the whole app, for this computer and the phones around it."""

import signal
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

import uvicorn
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from golfscore.cli.address import DEFAULT_PORT, EVERY_INTERFACE, listen, port_number
from golfscore.cli.database import database
from golfscore.cli.welcome import welcome
from golfscore.staticfiles import collect

MAX_WORKERS = 64


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default=EVERY_INTERFACE, help="the address to listen on (default: all)"
    )
    parser.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, help="default: %(default)s; 0: any free"
    )
    parser.add_argument("--workers", type=_workers, default=1, help="processes (default: 1)")


def run(options: Namespace) -> None:
    # Both ways of being told to stop are the ordinary end of this command.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(options.host, options.port) as listener:
        _serve(listener, options.host, options.workers)


def _serve(listener: socket.socket, host: str, workers: int) -> None:
    with database("golfscore.serve_settings"):
        from scorer.models import Role
        from scorer.services.clubs import club_link, home_club

        collect()
        join_path = club_link(home_club(), Role.ORGANISER).get_absolute_url()

    _allow_many_streams()
    config = uvicorn.Config(
        "golfscore.asgi:application",
        workers=workers,
        lifespan="on",
        ws="none",
        access_log=False,  # It would hold everyone's secret links.
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    port = listener.getsockname()[1]
    if workers == 1:
        config.load()
        welcome(host, port, join_path)
        uvicorn.Server(config).run([listener])
    else:
        supervisor = Multiprocess(config, [listener])
        welcome(host, port, join_path)
        supervisor.run()


def _allow_many_streams() -> None:
    """Each is an open file, and systems start a program with room for only a few hundred."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = settings.MAX_STREAMS + 240
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _workers(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_WORKERS):
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to {MAX_WORKERS}")
    return int(text)
