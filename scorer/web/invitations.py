"""A secret link as another phone needs it."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from scorer.models import Link
from scorer.web.network import lan_addresses, lasting_name

_THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}


@dataclass(frozen=True)
class Invitation:
    origin: str
    url: str
    other_urls: list[str]

    @property
    def local_only(self) -> bool:
        """Whether no other device can open it."""
        return split_domain_port(self.origin.partition("://")[2])[0] in _THIS_MACHINE


def invitation(request: HttpRequest, link: Link) -> Invitation:
    return invitation_to(request, link.get_absolute_url())


def invitation_to(request: HttpRequest, path: str) -> Invitation:
    """Prefer the address that this browser used, unless another phone may not reach that."""
    if public := settings.PUBLIC_URL:
        return Invitation(public, public + path, [])
    host, port = split_domain_port(request.get_host())
    # Behind TLS there is a proxy, and the machine's own addresses are nobody's business.
    lan = [] if request.is_secure() else lan_addresses()
    hosts = [*lan, host] if host in {*_THIS_MACHINE, lasting_name()} else [host, *lan]
    origins = [f"{request.scheme}://{host}{port and ':'}{port}" for host in dict.fromkeys(hosts)]
    url, *others = (origin + path for origin in origins)
    return Invitation(origins[0], url, others)
