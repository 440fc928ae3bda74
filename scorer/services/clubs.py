"""Making clubs, and letting browsers in and out."""

import re
import secrets
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Club, Device, Game, Grant, Link, Role, Seat
from scorer.services import uploads
from scorer.web.access import Request, Visitor
from scorer.web.limits import NEW_CLUBS

# No 0 or O, and no 1, I or L: a code is read aloud across a table.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8
CODE_LIFE = timedelta(minutes=15)


def home_club() -> Club:
    """The club whose link the start command prints, made if need be."""
    return Club.objects.get_or_create(is_home=True, defaults={"name": _("Home club")})[0]


@transaction.atomic
def found_club(request: Request, name: str = "") -> Club:
    if not settings.OPEN_TO_NEW_CLUBS:
        raise PermissionDenied(_("This server takes no new clubs."))
    NEW_CLUBS.spend(request)
    club = Club.objects.create(name=name or _("Our club"))
    admit(request.visitor, club_link(club, Role.ORGANISER))
    return club


def new_clubs(request: HttpRequest) -> dict[str, bool]:
    """A context processor, so that no page offers what the host has ruled out."""
    return {"open_to_new_clubs": settings.OPEN_TO_NEW_CLUBS}


@transaction.atomic
def delete_club(club: Club) -> None:
    """With all that it holds, and the devices that are in no other."""
    uploads.drop_all(club)
    devices = list(club.grants.values_list("device_id", flat=True))
    club.delete()
    Device.objects.filter(pk__in=devices, grants=None).delete()


@transaction.atomic
def remove_device(club: Club, device: int) -> None:
    """Shut a browser out of the club and all its games. Its seats become free."""
    seats = Seat.objects.filter(game__club=club, device=device)
    club.games.filter(pk__in=seats.values("game_id")).update(version=F("version") + 1)
    seats.update(device=None)
    club.grants.filter(device=device).delete()


def rename_club(club: Club, name: str) -> None:
    club.name = name
    club.save(update_fields=["name"])


def club_link(club: Club, role: Role) -> Link:
    return Link.objects.get_or_create(club=club, role=role, game=None, expires_at=None)[0]


def game_link(game: Game, role: Role) -> Link:
    return Link.objects.get_or_create(club_id=game.club_id, role=role, game=game)[0]


@transaction.atomic
def renew_links(club: Club) -> None:
    """Make all links and codes of the club useless. Browsers that are in stay in."""
    club.links.all().delete()


@transaction.atomic
def issue_code(club: Club, role: Role) -> Link:
    now = timezone.now()
    club.links.filter(expires_at__lte=now).delete()
    code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
    return Link.objects.create(club=club, role=role, token=code, expires_at=now + CODE_LIFE)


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


@transaction.atomic
def admit(visitor: Visitor, link: Link) -> None:
    """Give a browser the link's role, unless it already has a higher one."""
    grant, _new = Grant.objects.get_or_create(
        device=visitor.register(), club=link.club, game=link.game, defaults={"role": link.role}
    )
    Grant.objects.filter(pk=grant.pk, role__lt=link.role).update(role=link.role)
    choose(grant)


def choose(grant: Grant) -> None:
    """Make this the club that its browser is in."""
    grant.chosen_at = timezone.now()
    grant.save(update_fields=["chosen_at"])
