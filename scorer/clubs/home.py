"""What the home page leads with."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from scorer.models import Club, Device, Game
from scorer.models.digital_table import load_table
from scorer.models.games import GameQuerySet
from scorer.models.lineups import Lineup

IDLE_AFTER = timedelta(weeks=1)
MOST_LISTED = 20
MOST_EVENINGS = 3
RECENT = 5


@dataclass(frozen=True)
class Home:
    turns: list[Game]
    tonight: list[Lineup]
    has_evenings: bool
    under_way: list[Game]
    """The others that are being played, the one last written to first."""
    idle: list[Game]
    recent: list[Game]

    @property
    def is_empty(self) -> bool:
        return not (self.turns or self.tonight or self.under_way or self.idle or self.recent)


def home_of(club: Club, device: Device | None) -> Home:
    turns = turns_of(device)
    evenings = list(club.evenings.current()[:MOST_EVENINGS])
    others = club.games.ordinary().exclude(pk__in=[game.pk for game in turns])
    others = _unfinished(others.exclude(evening__in=evenings))
    return Home(
        turns,
        tonight=list(map(Lineup, evenings)),
        has_evenings=bool(evenings) or club.evenings.exists(),
        under_way=list(others.filter(_is_active())[:MOST_LISTED]),
        idle=list(others.filter(~_is_active() | Q(active_at=None))[:MOST_LISTED]),
        recent=list(club.games.kept().ordinary().filter(finished=True).with_ranking()[:RECENT]),
    )


def turns_of(device: Device | None) -> list[Game]:
    """The games of any club that wait for this device, the one that has waited longest first."""
    if device is None:
        return []
    seated = Game.objects.ordinary().filter(digital=True, pk__in=device.seats.values("game_id"))
    tables = map(load_table, _unfinished(seated).filter(_is_active())[:MOST_LISTED])
    waiting = [
        table.game
        for table in tables
        if table.due(device.pk).seat is not None and not any(seat.is_vacant for seat in table.seats)
    ]
    return waiting[::-1]


def _unfinished(games: GameQuerySet) -> GameQuerySet:
    dated = games.in_progress().annotate(active_at=Coalesce("changed_at", "played_at"))
    return dated.order_by("-active_at", "-pk").with_ranking()


def _is_active() -> Q:
    return Q(active_at__gt=timezone.now() - IDLE_AFTER)
