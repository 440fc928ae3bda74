"""What statistics are made of: one seat's figures in one game, added up by the database."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, F, Max, Min, Q, QuerySet, Sum

from scorer.models import Game, Hand, Seat


class SeatStats(NamedTuple):
    game: str
    played_at: datetime
    finished: bool
    length: int
    """The holes that count in the game."""
    player: int | None
    name: str | None
    bot: str
    rank: int
    out: bool
    total: int
    holes: int
    """Those that the seat played, which the figures below are about."""
    points: int
    best: int
    worst: int
    grids: int
    pairs: int | None
    knocks: int
    knocks_held: int
    decisions: int | None
    loss: float | None

    @property
    def won(self) -> bool:
        return self.finished and self.rank == 1 and not self.out

    @property
    def is_whole(self) -> bool:
        """Whether the seat played every hole of a finished game."""
        return self.finished and self.holes == self.length

    @property
    def average(self) -> float:
        return self.points / self.holes


def counted_hands(games: QuerySet[Game]) -> QuerySet[Hand]:
    return Hand.objects.filter(
        seat__game__in=games.order_by(), hole__number__lte=F("seat__game__holes_counted")
    )


def seat_stats_in(games: QuerySet[Game]) -> list[SeatStats]:
    """Oldest first, in two queries however many there are."""
    sums = (
        counted_hands(games)
        .values_list("seat_id")
        .annotate(
            holes=Count("pk"),
            sum=Sum("points"),
            best=Min("points"),
            worst=Max("points"),
            grids=Count("pairs"),
            all_pairs=Sum("pairs"),
            knocks=Count("pk", filter=Q(closed=True)),
            knocks_held=Count("pk", filter=Q(held=True)),
            all_decisions=Sum("decisions"),
            all_loss=Sum("loss"),
        )
    )
    figures = {row[0]: row[1:] for row in sums}
    seats = (
        Seat.objects.filter(game__in=games.order_by())
        .order_by("game__played_at", "game_id", "position")
        .values_list(
            "pk",
            "game__slug",
            "game__played_at",
            "game__finished",
            "game__holes_counted",
            "player_id",
            "player__name",
            "bot",
            "rank",
            "out",
            "total",
        )
    )
    return [SeatStats._make(row[1:] + figures[row[0]]) for row in seats if row[0] in figures]
