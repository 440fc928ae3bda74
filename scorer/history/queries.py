"""What the history and the statistics read."""

from collections import Counter
from dataclasses import replace

from django.db.models import Count, F, Max, Min, Q, QuerySet, Sum

from scorer.history.seat_stats import SeatStats
from scorer.models import Game, Player, Result, Seat
from scorer.rules import Ruleset
from scorer.services.slow_work import giving_way

ROWS_AT_ONCE = 200


def scorings_played(games: QuerySet[Game]) -> list[str]:
    """The ways of scoring that these games have used, the commonest first."""
    played = games.filter(holes_counted__gt=0)
    counts = played.values("scoring").annotate(count=Count("pk")).order_by("-count", "scoring")
    return [row["scoring"] for row in counts]


def as_last_played(games: QuerySet[Game], ruleset: Ruleset) -> Ruleset:
    """A way of scoring keeps a game's own name in small letters. This has it as it was typed."""
    latest = games.filter(scoring=str(ruleset)).first() if ruleset.called else None
    return replace(ruleset, called=latest.ruleset.called) if latest else ruleset


def points_spread(player: Player, games: QuerySet[Game]) -> Counter[int]:
    """How often the player took each number of points in a hole."""
    results = _counted_results(games).filter(seat__player=player)
    return Counter(dict(results.values_list("points").annotate(times=Count("pk"))))


def state_of(games: QuerySet[Game]) -> tuple[int | None, ...]:
    """Figures that differ once any of these games is added, changed or deleted."""
    return tuple(games.aggregate(Count("pk"), Sum("pk"), Sum("version")).values())


def seat_stats_in(games: QuerySet[Game], ruleset: Ruleset) -> list[SeatStats]:
    """Oldest first, and before them those of unknown date. It takes two queries."""
    best, worst = (Max, Min) if ruleset.highest_wins else (Min, Max)
    sums = (
        _counted_results(games)
        .values_list("seat_id")
        .annotate(
            holes=Count("pk"),
            sum=Sum("points"),
            best=best("points"),
            worst=worst("points"),
            grids=Count("pairs"),
            all_pairs=Sum("pairs"),
            closings=Count("pk", filter=Q(closed=True)),
            closings_held=Count("pk", filter=Q(held=True)),
            all_decisions=Sum("decisions"),
            all_loss=Sum("loss"),
        )
    )
    figures = {row[0]: row[1:] for row in giving_way(sums.iterator(ROWS_AT_ONCE))}
    seats = (
        Seat.objects.filter(game__in=games.order_by())
        .order_by(F("game__played_at").asc(nulls_first=True), "game_id", "position")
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
    rows = giving_way(seats.iterator(ROWS_AT_ONCE))
    return [
        SeatStats._make((*row[1:], *figures[row[0]], ruleset.sign))
        for row in rows
        if row[0] in figures
    ]


def _counted_results(games: QuerySet[Game]) -> QuerySet[Result]:
    return Result.objects.filter(
        seat__game__in=games.order_by(),
        seat__stood_in=False,
        hole__number__lte=F("seat__game__holes_counted"),
    )
