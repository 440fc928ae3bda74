"""Making clubs, and letting browsers in and out."""

import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scorer.models import Club, Device, Game, Grant, Link, Role, Seat
from scorer.models.clubs import hash_key
from scorer.services import uploads
from scorer.services.errors import Conflict

# No 0 or O, and no 1, I or L: a code is read aloud across a table.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8
CODE_LIFE = timedelta(minutes=15)
DEAD_LINK = gettext_lazy(
    "That code or link does not work, or no longer does. Ask someone for a new one."
)


def home_club() -> Club:
    """The club whose link the start command prints, made if need be."""
    return Club.objects.get_or_create(is_home=True, defaults={"name": _("Home club")})[0]


@transaction.atomic
def start_club(uid: UUID, name: str, founder: Device) -> Club:
    """Once for each ``uid``, so a repeat gives back no rights that were taken away since."""
    club, is_new = Club.objects.get_or_create(uid=uid, defaults={"name": name or _("Our club")})
    if is_new:
        club.grants.create(device=founder, role=Role.ORGANISER)
    elif not club.grants.filter(device=founder, game=None, role=Role.ORGANISER).exists():
        raise Conflict(_("This browser is no longer in the club that it started."))
    return club


def found_club(request: Any) -> Club:
    from scorer.web.founding import club_or_new

    return club_or_new(request)


def new_clubs(request: Any) -> dict[str, bool]:
    from django.conf import settings

    return {"open_to_new_clubs": settings.OPEN_TO_NEW_CLUBS}


@transaction.atomic
def delete_club(club: Club) -> None:
    """With all that it holds, and the devices that are in no other."""
    uploads.drop_all(club)
    devices = list(club.grants.values_list("device_id", flat=True))
    club.delete()
    Device.objects.filter(pk__in=devices, grants=None).delete()


def rename_club(club: Club, name: str, seen: str | None = None) -> None:
    """``seen`` is the name that the form showed."""
    unchanged = Q() if seen is None else Q(name__in=[seen, name])
    if not Club.objects.filter(unchanged, pk=club.pk).update(name=name):
        raise Conflict(_("Someone else has renamed the club meanwhile."))


def club_link(club: Club, role: Role) -> Link:
    return Link.objects.get_or_create(club=club, role=role, game=None, expires_at=None)[0]


def game_link(game: Game, role: Role) -> Link:
    return Link.objects.get_or_create(club_id=game.club_id, role=role, game=game)[0]


@transaction.atomic
def renew_links(club: Club, shut_out: Collection[int] = ()) -> None:
    """Make all links and codes of the club useless, and shut these devices out of it and its games.

    It is one step, as between two a device could read a new link, or come back by an old one.
    Devices that never came back with their cookie are listed nowhere, so they go too.
    """
    club.links.all().delete()
    club.grants.filter(Q(device__in=shut_out) | Q(device__seen_at=None)).delete()
    seats = Seat.objects.filter(game__club=club, device__in=shut_out)
    club.games.filter(pk__in=seats.values("game_id")).update(version=F("version") + 1)
    seats.update(device=None)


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


def register_device(key: str, label: str) -> Device:
    return Device.objects.get_or_create(key_hash=hash_key(key), defaults={"label": label})[0]


def name_device(device: Device, name: str) -> None:
    Device.objects.filter(pk=device.pk).update(name=name)


def note_visit(device: Device) -> None:
    """Once a day. No page fails for it, though the disk be full."""
    if device.seen_at is None or timezone.localdate(device.seen_at) < timezone.localdate():
        with suppress(OperationalError):
            Device.objects.filter(pk=device.pk).update(seen_at=timezone.now())


@transaction.atomic
def admit(device: Device, link: Link) -> None:
    """Give a browser the link's role, unless it already has a higher one."""
    if not Link.objects.filter(pk=link.pk).exists():
        raise Conflict(DEAD_LINK)
    grant, _new = Grant.objects.get_or_create(
        device=device, club=link.club, game=link.game, defaults={"role": link.role}
    )
    Grant.objects.filter(pk=grant.pk, role__lt=link.role).update(role=link.role)
    choose(grant)


def choose(grant: Grant) -> None:
    """Make this the club that its browser is in."""
    Grant.objects.filter(pk=grant.pk).update(chosen_at=timezone.now())
