"""The one person behind every request, who is the organiser of each club on the phone."""

from http.cookies import SimpleCookie
from uuid import UUID, uuid4

from django.http import parse_cookie

from golfscore.pocket.phone import cookies
from scorer.models import Club
from scorer.services.clubs import start_club
from scorer.web.access import DEVICE_COOKIE, Visitor


def settle_in() -> None:
    """A new phone gets a club, so that its first page already leads to a game."""
    if not Club.objects.exists():
        found_club(uuid4(), "Golfscore")


def found_club(uid: UUID, name: str) -> Club:
    visitor = Visitor(parse_cookie(cookies.header()).get(DEVICE_COOKIE, ""))
    club = start_club(uid, name, visitor.register())
    cookies.keep(SimpleCookie({DEVICE_COOKIE: visitor.key}))
    return club
