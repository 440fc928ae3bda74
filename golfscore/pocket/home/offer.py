"""Whether this server can offer the edition to this browser."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject

EDITION = "edition.json"


def is_packed() -> bool:
    return bool((settings.POCKET_DIR / EDITION).is_file())


def is_trusted(request: HttpRequest) -> bool:
    """Browsers keep an app for offline use only from HTTPS, or from their own machine."""
    host = split_domain_port(request.get_host())[0]
    return request.is_secure() or host in ("localhost", "127.0.0.1", "[::1]")


def pocket_offered(request: HttpRequest) -> dict[str, object]:
    return {"pocket_offered": SimpleLazyObject(lambda: is_packed() and is_trusted(request))}
