"""Making, renaming and deleting clubs."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.models import Club, Device, Role
from scorer.services import uploads
from scorer.services.errors import Conflict
from scorer.services.writing import writing_club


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
