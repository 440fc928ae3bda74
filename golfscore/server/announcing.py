"""A name on the home network, which outlasts the number that the router has given this computer."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address
from pathlib import Path

import zeroconf
from django.conf import settings

from scorer.services.clubs import home_club
from scorer.web.network import ANNOUNCED_AS, LISTENING_ON, home_addresses

logger = logging.getLogger(__name__)

LOOK_SECONDS = 3
RETRY_SECONDS = 30
WEB = "_http._tcp.local."


def name_file() -> Path:
    return Path(settings.DATA_DIR, "name")


@contextmanager
def announcing(port: int) -> Iterator[None]:
    """Answer for the name by multicast DNS, unless the server is not for a home network."""
    if settings.PUBLIC_URL or settings.NETWORK_NAME == "off" or _on_loopback():
        yield
        return
    name, stopped = settings.NETWORK_NAME or _own_name(), threading.Event()
    os.environ[ANNOUNCED_AS] = f"{name}.local"
    thread = threading.Thread(target=_follow, args=[name, port, stopped], name="name", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _on_loopback() -> bool:
    return ip_address(os.environ[LISTENING_ON]).is_loopback


def _own_name() -> str:
    """It comes from the home club, and so with a backup to a new computer. It outlives the club."""
    if not name_file().exists() or not name_file().stat().st_size:
        name_file().write_text(f"golfscore-{home_club().uid.hex[:4]}")
    return name_file().read_text()


def _follow(name: str, port: int, stopped: threading.Event) -> None:
    """Begin afresh whenever the addresses change: sockets are tied to them."""
    complaint = ""
    while not stopped.is_set():
        addresses = home_addresses()
        try:
            with ExitStack() as responder:
                if addresses:
                    responder.enter_context(_answering(name, port, addresses))
                while not stopped.wait(LOOK_SECONDS) and home_addresses() == addresses:
                    complaint = ""
        except (zeroconf.Error, OSError) as error:
            taken = isinstance(error, zeroconf.NonUniqueNameException)
            reason = "Another Golfscore has it. Set GOLFSCORE_NAME." if taken else repr(error)
            if reason != complaint:
                logger.error("Phones cannot use the name %s.local for now. %s", name, reason)
            complaint = reason
            stopped.wait(RETRY_SECONDS)


@contextmanager
def _answering(name: str, port: int, addresses: list[str]) -> Iterator[None]:
    service = zeroconf.ServiceInfo(
        WEB, f"{name}.{WEB}", port, server=f"{name}.local.", parsed_addresses=addresses
    )
    with zeroconf.Zeroconf(addresses, ip_version=zeroconf.IPVersion.V4Only) as responder:
        # This first asks whether anybody else has the name.
        responder.register_service(service)
        yield
