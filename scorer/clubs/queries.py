"""What the home page and the club's pages list."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Max, Q, QuerySet

from scorer.models import Club, Device, Game, Player, Role, Seat
from scorer.web.access import Visitor

AS_GUEST = 5


class ListedDevice(NamedTuple):
    device: Device
    role: Role | None
    """None for a guest."""
    players: list[str]
    """Who has played on its screen."""
    holder: str | None
    """Who has said "this is me" on it."""


def players(club: Club) -> QuerySet[Player]:
    """By name, hidden ones too. Those whose games have all been deleted are left out."""
    seated = Seat.objects.filter(game__club=club, game__deleted_at=None).values("player")
    return club.players.filter(Q(pk__in=seated) | Q(pk__in=club.grants.values("player"))).order_by(
        "key"
    )


def deleted(club: Club) -> QuerySet[Game]:
    return club.games.exclude(deleted_at=None).order_by("-deleted_at").with_ranking()


def restorable(visitor: Visitor, slug: str) -> Game | None:
    """This deleted game, if the visitor may restore it. It can be of any of their clubs."""
    if not slug.isalnum():
        return None
    clubs = [grant.club_id for grant in visitor.grants if grant.role >= Role.MEMBER]
    return Game.objects.filter(club__in=clubs, slug=slug).exclude(deleted_at=None).first()


def as_guest(visitor: Visitor) -> QuerySet[Game]:
    """Games of other clubs that this browser was given a link to."""
    if visitor.device is None:
        return Game.objects.none()
    games = Game.objects.kept().ordinary().filter(grants__device=visitor.device)
    return games.exclude(club__in=[each.club for each in visitor.grants]).with_ranking()[:AS_GUEST]


def devices(club: Club) -> list[ListedDevice]:
    """The newest first."""
    admitted = (
        Device.objects.filter(grants__club=club, seen_at__isnull=False)
        .annotate(club_role=Max("grants__role", filter=Q(grants__game=None)))
        .annotate(holder=Max("grants__player__name"))
        .order_by("-pk")
    )
    seats = Seat.objects.filter(game__club=club, device__isnull=False, player__isnull=False)
    players = defaultdict(list)
    for device, name in (
        seats.values_list("device", "player__name").order_by("player__name").distinct()
    ):
        players[device].append(name)
    return [
        ListedDevice(one, one.club_role and Role(one.club_role), players[one.pk], one.holder)
        for one in admitted
    ]
