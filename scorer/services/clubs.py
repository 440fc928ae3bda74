"""Making clubs, and letting browsers in and out."""

import re
import secrets
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from datetime import timedelta
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scorer.models import Club, Device, Game, Grant, Link, Role, Seat
from scorer.models.clubs import hash_key
from scorer.services import uploads
from scorer.services.errors import Conflict
from scorer.services.writing import announce, writing_club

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


def delete_club(club: Club) -> None:
    """With all that it holds, and the devices that are in no other."""
    with writing_club(club.pk):
        devices = list(club.grants.values_list("device_id", flat=True))
        Club.objects.filter(pk=club.pk).delete()
        Device.objects.filter(pk__in=devices, grants=None).delete()
    uploads.drop_all(club)


def rename_club(club: Club, name: str, seen: str | None = None) -> None:
    """``seen`` is the name that the form showed."""
    with writing_club(club.pk):
        club.refresh_from_db()
        if seen is not None and club.name not in (seen, name):
            raise Conflict(_("Someone else has renamed the club meanwhile."))
        club.name = name
        club.save(update_fields=["name"])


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


def register_device(key: str, label: str) -> Device:
    return Device.objects.get_or_create(key_hash=hash_key(key), defaults={"label": label})[0]


def unite_devices(known: Device, newcomer: Device) -> None:
    """One browser was let in under two of the server's addresses.

    The known device gets the newcomer's key, seats and rights, and keeps its own.
    """
    with transaction.atomic(), ExitStack() as locks:
        # In one order, so that two of these never wait for each other.
        for club_id in sorted(set(newcomer.grants.values_list("club_id", flat=True))):
            locks.enter_context(writing_club(club_id))
        for grant in newcomer.grants.all():
            if held := known.grants.filter(club=grant.club_id, game=grant.game_id).first():
                held.role = max(held.role, grant.role)
                held.chosen_at = max(held.chosen_at, grant.chosen_at)
                held.player_id = held.player_id or grant.player_id
                held.save()
            else:
                grant.device = known
                grant.save()
        announce(Game.objects.filter(pk__in=newcomer.seats.values("game_id")))
        newcomer.seats.update(device=known)
        newcomer.sightings.update(device=known)
        Game.objects.filter(started_by=newcomer).update(started_by=known)
        known.key_hash = newcomer.key_hash
        newcomer.delete()
        known.save(update_fields=["key_hash"])


def name_device(device: Device, name: str) -> None:
    Device.objects.filter(pk=device.pk).update(name=name)


def note_visit(device: Device) -> None:
    """Once a day. No page fails for it, though the disk be full."""
    if device.seen_at is None or timezone.localdate(device.seen_at) < timezone.localdate():
        with suppress(OperationalError):
            Device.objects.filter(pk=device.pk).update(seen_at=timezone.now())


def admit(device: Device, link: Link) -> None:
    """Give a browser the link's role, unless it already has a higher one."""
    with writing_club(link.club_id):
        if not Link.objects.filter(token=link.token).exists():
            raise Conflict(str(DEAD_LINK))
        grant, _new = device.grants.get_or_create(
            club_id=link.club_id, game_id=link.game_id, defaults={"role": link.role}
        )
        grant.role, grant.chosen_at = max(grant.role, link.role), timezone.now()
        grant.save()


def choose(grant: Grant) -> None:
    """Make this the club that its browser is in."""
    Grant.objects.filter(pk=grant.pk).update(chosen_at=timezone.now())
