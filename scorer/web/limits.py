"""How often one address may do what costs the server, or guess at a link. See docs/limits.md."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from scorer.services.errors import Refused

WINDOW_SECONDS = 600


class TooFast(Refused):
    status = 429

    def __init__(self) -> None:
        super().__init__(
            _("There were too many of these from your network. Try again in ten minutes.")
        )


@dataclass(frozen=True)
class Rate:
    """Each process counts for itself, and forgets when it stops: nothing is lost by that."""

    name: str
    limit: int

    def check(self, request: HttpRequest) -> None:
        if settings.RATE_LIMITS and cache.get(self._key(request), 0) >= self.limit:
            raise TooFast

    def spend(self, request: HttpRequest) -> None:
        self.check(request)
        key = self._key(request)
        cache.set(key, cache.get(key, 0) + 1, WINDOW_SECONDS)

    def _key(self, request: HttpRequest) -> str:
        network = network_of(request.META.get("REMOTE_ADDR", ""))
        return f"{self.name}/{network}/{time() // WINDOW_SECONDS}"


NEW_CLUBS = Rate("clubs", 100)
NEW_GAMES = Rate("games", 500)
WRONG_LINKS = Rate("guesses", 200)
TRANSFERS = Rate("transfers", 200)
QUESTIONS = Rate("questions", 1000)


def network_of(address: str) -> str:
    """One IPv6 household has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ""
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((parsed.packed, 64), strict=False))
    return address


def largest_request(path: str) -> int:
    """In bytes. An upload comes with a little form around it."""
    form: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return form + (settings.MAX_UPLOAD_MB * 2**20 if path.startswith("/import") else 0)
