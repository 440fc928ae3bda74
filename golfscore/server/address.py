"""Where the server listens, and what phones call that place."""

import errno
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError

from django.conf import settings
from django.core.management import CommandError

from scorer.web.network import LISTENING_ON, WILDCARDS, lan_addresses

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8000


def add_address_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=EVERY_INTERFACE,
        help="the server's address (default: all)",
    )
    parser.add_argument(
        "--port", type=_port_number, default=DEFAULT_PORT, help="its port (default: %(default)s)"
    )


def _port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def origin(host: str, port: int) -> str:
    """The start of a link to a server that listens there."""
    if public := settings.PUBLIC_URL:
        return str(public)
    if host in WILDCARDS:
        host = next(iter(lan_addresses()), "localhost")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Unless the protocol is named, asyncio leaves Nagle's algorithm on: 40 ms on each reply.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":
            # Allows a restart at once. On Windows it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError) as error:  # A TypeError is how bind() refuses some names.
        raise CommandError(_explain(error, host, port)) from error
    os.environ[LISTENING_ON] = listener.getsockname()[0]
    return listener


def _explain(error: Exception, host: str, port: int) -> str:
    other = f"--port {DEFAULT_PORT + 1 if port == DEFAULT_PORT else DEFAULT_PORT}"
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use, perhaps by Golfscore in another window. "
            f"Stop that program, or add {other} to this command."
        )
    if isinstance(error, PermissionError):
        return f"This computer does not let you use port {port}. Add {other} to this command."
    return (
        f"Cannot listen on {host!r} ({error}). Leave --host out, or give this computer's address."
    )
