"""Who may see an evening or a season. A guest at one table sees neither."""

import hmac

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare

from scorer.models import Evening, Link, Role, Season
from scorer.web.access import Request, enter_club


def get_evening(request: Request, slug: str, role: Role = Role.READER) -> Evening:
    evening = get_object_or_404(Evening, slug=slug)
    evening.club = enter_club(request, evening.club_id, role)
    return evening


def get_season(request: Request, slug: str, role: Role = Role.READER) -> Season:
    season = get_object_or_404(Season, slug=slug)
    season.club = enter_club(request, season.club_id, role)
    return season


def read_season(request: Request, slug: str) -> tuple[Season, bool]:
    """For the club, and for whoever has the season's own link. Say whether it is the club."""
    try:
        return get_season(request, slug), True
    except Http404:
        season = get_object_or_404(Season, slug=slug)
        links = season.club.links.filter(role=Role.READER, game=None, expires_at=None)
        offered = request.GET.get("key", "")
        if any(constant_time_compare(offered, season_key(season, link)) for link in links):
            return season, False
        raise


def season_key(season: Season, readers: Link) -> str:
    """It follows from the club's link for readers, and so is renewed with that, but hides it."""
    return hmac.new(readers.token.encode(), season.uid.bytes, "sha256").hexdigest()[:32]
