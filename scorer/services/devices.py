"""Browsers, and their places in clubs."""

from contextlib import ExitStack, suppress

from django.db import OperationalError, transaction
from django.utils import timezone

from scorer.models import Device, Game, Grant, Link
from scorer.models.clubs import hash_key
from scorer.services.errors import Conflict
from scorer.services.links import DEAD_LINK
from scorer.services.writing import announce, writing_club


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
