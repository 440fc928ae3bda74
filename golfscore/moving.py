"""Moving a phone from the server's number to its lasting name, with its cookies.

A link names the number, which every phone can reach. There ``move.js`` asks ``probe`` under the
name. If that answers, it gets a ticket from ``leave``, and takes it to ``arrive``.
"""

import secrets
from typing import Any, cast

from csp.constants import SELF
from csp.decorators import csp_update
from django.conf import settings
from django.core.cache import caches
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from scorer.services.devices import unite_devices
from scorer.services.errors import Conflict
from scorer.web.access import Request, Visitor
from scorer.web.middleware import Handler
from scorer.web.network import lan_addresses, lasting_name


def offer_name(get_response: Handler) -> Handler:
    """Set ``request.lasting_origin`` for a page that was asked for by number."""

    def middleware(request: Request) -> HttpResponse:
        if request.method != "GET" or not _is_our_number(request, request.get_host()):
            return get_response(request)
        request.lasting_origin = origin = _lasting_origin(request)  # type: ignore[attr-defined]
        admit_name: Any = csp_update({"connect-src": [SELF, origin]})
        return cast(HttpResponse, admit_name(get_response)(request))

    return middleware


@require_GET
def probe(request: Request) -> HttpResponse:
    """A script can read the answer only if it came from this very server."""
    response = HttpResponse("ok", content_type="text/plain")
    if origin := _came_from(request):
        response["Access-Control-Allow-Origin"] = origin
    return response


@require_POST
def leave(request: Request) -> HttpResponse:
    """The device's key waits on the server, so that it gets into no script and no history."""
    if not _is_our_number(request, request.get_host()):
        raise Conflict(_("This server has no other name to move to."))
    query = {"next": request.POST.get("next", "/")}
    if request.visitor.device:
        query["ticket"] = secrets.token_urlsafe(16)
        language = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
        caches["tickets"].set(query["ticket"], (request.visitor.key, language))
    return JsonResponse({"url": _lasting_origin(request) + reverse("arrive", query=query)})


@require_GET
def arrive(request: Request) -> HttpResponse:
    # Anyone else who could send a browser here with their ticket would share its rights.
    if not _came_from(request):
        return redirect("home")
    ticket = request.GET.get("ticket", "")
    key, language = caches["tickets"].get(ticket, ("", None))
    arriving = Visitor(key)
    if caches["tickets"].delete(ticket) and arriving.device:
        if (known := request.visitor.device) and known != arriving.device:
            unite_devices(known, arriving.device)
            arriving.found = known
        request.visitor = arriving
    onward = request.GET.get("next")
    context = {"next": onward if url_has_allowed_host_and_scheme(onward, None) else "/"}
    response = render(request, "server/arrive.html", context)
    if language:
        age = settings.LANGUAGE_COOKIE_AGE
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, age, samesite="Lax")
    return response


def _lasting_origin(request: Request) -> str:
    return f"http://{lasting_name()}{_port(request)}"


def _came_from(request: Request) -> str | None:
    """The origin of the page that made this request, if that is this server by number."""
    host = request.headers.get("Referer", "").removeprefix("http://").partition("/")[0]
    return f"http://{host}" if _is_our_number(request, host) else None


def _is_our_number(request: Request, host: str) -> bool:
    name, port = lasting_name(), _port(request)
    if not name or request.is_secure() or not host[:1].isdecimal():
        return False
    return host in [address + port for address in lan_addresses()]


def _port(request: Request) -> str:
    return "" if request.get_port() == "80" else f":{request.get_port()}"
