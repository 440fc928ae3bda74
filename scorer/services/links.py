"""The secrets that let a browser into a club or a game."""

import re
import secrets
from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy

from scorer.models import Club, Game, Link, Role, Seat
from scorer.services.writing import announce, writing_club

# No 0 or O, and no 1, I or L: a code is read aloud across a table.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8
CODE_LIFE = timedelta(minutes=15)
DEAD_LINK = gettext_lazy(
    "That code or link does not work, or no longer does. Ask someone for a new one."
)


def club_link(club: Club, role: Role) -> Link:
    return _link(club.pk, None, role)


def game_link(game: Game, role: Role) -> Link:
    return _link(game.club_id, game, role)


def scoring_links(club: Club, games: Sequence[Game]) -> dict[int, Link]:
    """As ``game_link`` for a member, for many games at once and by their ids."""
    links = Link.objects.filter(game__in=games, role=Role.MEMBER)
    if links.count() < len(games):
        with writing_club(club.pk):
            lacking = club.games.filter(pk__in=[game.pk for game in games])
            lacking = lacking.exclude(pk__in=links.values("game"))
            Link.objects.bulk_create(Link(club=club, game=g, role=Role.MEMBER) for g in lacking)
    return {link.game_id or 0: link for link in links}


def _link(club_id: int, game: Game | None, role: Role) -> Link:
    """Made when it is first asked for. After that, showing it waits for no writer."""
    lasting = Link.objects.filter(expires_at=None)
    if link := lasting.filter(club_id=club_id, game=game, role=role).first():
        return link
    with writing_club(club_id):
        if game and not Game.objects.filter(pk=game.pk).exists():
            raise Game.DoesNotExist
        return lasting.get_or_create(club_id=club_id, game=game, role=role)[0]


def renew_links(club: Club, shut_out: Collection[int] = ()) -> None:
    """Make all links and codes of the club useless, and shut these devices out of it and its games.

    It is one step, as between two a device could read a new link, or come back by an old one.
    Devices that never came back with their cookie are listed nowhere, so they go too.
    """
    leaving = Q(device__in=shut_out) | Q(device__isnull=False, device__seen_at=None)
    with writing_club(club.pk):
        club.links.all().delete()
        club.grants.filter(leaving).delete()
        seats = Seat.objects.filter(leaving, game__club=club)
        announce(club.games.filter(pk__in=seats.values("game_id")))
        seats.update(device=None)


def issue_code(club: Club, role: Role) -> Link:
    code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
    with writing_club(club.pk):
        now = timezone.now()
        club.links.filter(expires_at__lte=now).delete()
        return club.links.create(role=role, token=code, expires_at=now + CODE_LIFE)


def current_code(club: Club, role: Role) -> Link | None:
    return club.links.filter(role=role, expires_at__gt=timezone.now()).order_by("pk").last()


def find_link(typed: str) -> Link | None:
    """Find a link from its token, its whole address, or a code however it was spaced."""
    address = re.split(r"[?#]", typed.strip())[0]
    token = address.rstrip("/.").rpartition("/")[2]
    code = re.sub(r"[\s–—-]", "", token).upper()
    if not code.isprintable():
        return None
    return Link.objects.filter(
        Q(token=token, expires_at=None) | Q(token=code, expires_at__gt=timezone.now()),
        game__deleted_at=None,
    ).first()
