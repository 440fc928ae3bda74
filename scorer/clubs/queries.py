"""What the home page and the club's pages list."""

from django.db.models import Max, Q, QuerySet

from scorer.models import Club, Device, Game, Role
from scorer.services.lists import listed
from scorer.web.access import Visitor

IN_PROGRESS = 20
RECENT = 5


def in_progress(club: Club) -> QuerySet[Game]:
    return listed(club.games.filter(deleted_at=None, finished=False))[:IN_PROGRESS]


def recent(club: Club) -> QuerySet[Game]:
    return listed(club.games.filter(deleted_at=None, finished=True))[:RECENT]


def deleted(club: Club) -> QuerySet[Game]:
    return listed(club.games.exclude(deleted_at=None).order_by("-deleted_at"))


def restorable(visitor: Visitor, slug: str) -> Game | None:
    """This deleted game, if the visitor may restore it. It can be of any of their clubs."""
    if not slug.isalnum():
        return None
    clubs = [grant.club_id for grant in visitor.grants if grant.role >= Role.MEMBER]
    return listed(Game.objects.filter(club__in=clubs, slug=slug).exclude(deleted_at=None)).first()


def as_guest(visitor: Visitor) -> QuerySet[Game]:
    """Games of other clubs that this browser was given a link to."""
    if visitor.device is None:
        return Game.objects.none()
    games = Game.objects.filter(grants__device=visitor.device, deleted_at=None)
    return listed(games.exclude(club__in=[grant.club for grant in visitor.grants]))[:RECENT]


def devices(club: Club) -> QuerySet[Device]:
    """Each with its ``club_role``, which a guest lacks, and ``since``, when it last came in."""
    return (
        Device.objects.filter(grants__club=club)
        .annotate(
            club_role=Max("grants__role", filter=Q(grants__game=None)),
            since=Max("grants__chosen_at"),
        )
        .order_by("-since")
    )
