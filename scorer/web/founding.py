"""Founding a club once, however often its form is sent.

The first reply may be lost with the device's cookie in it. So the device's key and the club's uid
are not drawn at random, but derived from what every tap repeats: the form's ``new_club`` nonce and
the browser's CSRF cookie. The server's secret goes in too, so that no sender can choose either.
"""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from scorer.models import Club, Role
from scorer.services.clubs import start_club
from scorer.services.errors import Conflict
from scorer.web.access import Request, find_club
from scorer.web.limits import NEW_CLUBS


def club_or_new(request: Request) -> Club:
    """The club that a valid form adds to: the named one, or a new one for who has none."""
    club = find_club(request, Role.MEMBER)
    if club is None:
        if request.visitor.is_forgotten:
            raise Conflict(_("Join your club again, or start a new one from the home page."))
        return found_club(request)
    if "new_club" in request.POST and club.uid != _uid(request):
        raise Conflict(
            _("This browser has joined %(name)s since that page was opened. Open it afresh.")
            % {"name": club.name}
        )
    return club


def found_club(request: Request, name: str = "") -> Club:
    if not request.visitor.may_found_club:
        raise PermissionDenied(_("This server takes no new clubs."))
    NEW_CLUBS.spend(request)
    key = _derive("device key", request.META.get("CSRF_COOKIE", ""), request)
    founder = request.visitor.register(key)
    club = start_club(_uid(request), name, founder)
    request.visitor.refresh()
    return club


def _uid(request: Request) -> UUID:
    return UUID(_derive("club uid", request.visitor.key, request)[:32], version=4)


def _derive(purpose: str, secret: str, request: Request) -> str:
    nonce = request.POST.get("new_club") or request.visitor.nonce
    return salted_hmac(purpose, f"{secret}/{nonce}", algorithm="sha256").hexdigest()
