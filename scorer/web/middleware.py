from collections.abc import Callable
from datetime import timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found

from scorer.models import Club, Evening, Game, Season
from scorer.services.devices import note_visit
from scorer.services.errors import Refused
from scorer.web.access import DEVICE_COOKIE, Request, Sealed, Visitor
from scorer.web.faults import explain_fault
from scorer.web.limits import WINDOW_SECONDS, TooFast, largest_request

Handler = Callable[[Request], HttpResponse]

ZONE_COOKIE = "golfscore_zone"
# Browsers keep a cookie no longer than this.
COOKIE_LIFE = timedelta(days=400)
GONE = Club.DoesNotExist, Game.DoesNotExist, Evening.DoesNotExist, Season.DoesNotExist


def remember_device(get_response: Handler) -> Handler:
    """Set ``request.visitor`` from the device's cookie, and renew the cookie."""

    def middleware(request: Request) -> HttpResponse:
        key = request.COOKIES.get(DEVICE_COOKIE, "")
        request.visitor = Visitor(
            key if key.isascii() and key.isprintable() else "",
            request.META.get("HTTP_USER_AGENT", ""),
        )
        response = get_response(request)
        # Sending an unknown key back could replace one that another tab has just been given.
        # After a fault, a device that this request made may have been rolled back.
        if (device := request.visitor.found) and response.status_code < 500:
            if request.visitor.key == key and response.status_code < 400:
                note_visit(device)
            response.set_cookie(
                DEVICE_COOKIE,
                request.visitor.key,
                max_age=COOKIE_LIFE,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def use_time_zone(get_response: Handler) -> Handler:
    """Show dates as the visitor's clock has them. page.js leaves its zone in a cookie."""

    def middleware(request: Request) -> HttpResponse:
        with timezone.override(_zone(request.COOKIES.get(ZONE_COOKIE, ""))):
            return get_response(request)

    return middleware


def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def keep_private(get_response: Handler) -> Handler:
    """Keep pages out of every cache: they go stale, and some hold secret links or cards."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if "Cache-Control" not in response:
            patch_cache_control(response, no_store=True)
        patch_vary_headers(response, ["Cookie", "HX-Request"])
        return response

    return middleware


class ExplainRefusals:
    """Turn a refusal that no form has caught, or a fault, into a page that says why."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        try:
            length = request.META.get("CONTENT_LENGTH") or "0"
            if not length.isdecimal() or int(length[:20]) > largest_request(request.path_info):
                raise RequestDataTooBig
            # Read before the CSRF check does, which would answer with a bare 400.
            request.POST  # noqa: B018
        except (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent):
            reason = _("That is more than the server takes at once, so nothing was saved.")
            if request.path == reverse("import"):
                reason = _("A file can have at most %(limit)d MB.") % {
                    "limit": settings.MAX_UPLOAD_MB
                }
            return render(request, "refused.html", {"reason": reason}, status=413)
        except OSError as error:
            # A large upload is read into a file, for which the disk may have no room.
            if explanation := explain_fault(request, error):
                return explanation
            raise
        return self.get_response(request)

    def process_exception(self, request: Request, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, GONE):
            # It was deleted while this request waited for the lock.
            return page_not_found(request, exception)
        if not isinstance(exception, Refused):
            return explain_fault(request, exception)
        template = "learning/sealed.html" if isinstance(exception, Sealed) else "refused.html"
        response = render(request, template, {"reason": exception}, status=exception.status)
        if isinstance(exception, TooFast):
            response["Retry-After"] = WINDOW_SECONDS
        return response
