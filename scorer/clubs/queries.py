"""The games that the home page lists."""

from django.db.models import QuerySet

from scorer.access import Visitor
from scorer.games.lists import listed
from scorer.models import Club, Game, Role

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
