"""The best and the worst games and holes, of a club or of one player."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.history.seat_stats import SeatStats
from scorer.services.slow_work import giving_way

LENGTHS_SHOWN = 2
# The best of one game is no record.
FEWEST_GAMES = 2


@dataclass(frozen=True)
class Extremes:
    """The best and worst of the whole games that had one length. Starting totals are left out."""

    length: int
    best: SeatStats
    worst: SeatStats
    games: int


@dataclass(frozen=True)
class Records:
    best_hole: SeatStats
    worst_hole: SeatStats
    extremes: list[Extremes]
    """For the lengths that were played most."""


def records_of(seat_stats: Sequence[SeatStats]) -> Records | None:
    """Of equal records, the oldest stands."""
    if len({seat.game for seat in seat_stats}) < FEWEST_GAMES:
        return None
    by_length = defaultdict(list)
    for seat in giving_way(seat_stats):
        if seat.is_whole:
            by_length[seat.length].append(seat)
    extremes = [
        Extremes(
            length,
            min(alike, key=lambda seat: seat.sign * seat.points),
            max(alike, key=lambda seat: seat.sign * seat.points),
            len({seat.game for seat in alike}),
        )
        for length, alike in giving_way(by_length.items())
    ]
    extremes = [one for one in extremes if one.games >= FEWEST_GAMES]
    return Records(
        min(seat_stats, key=lambda seat: seat.sign * seat.best),
        max(seat_stats, key=lambda seat: seat.sign * seat.worst),
        sorted(extremes, key=lambda one: (-one.games, -one.length))[:LENGTHS_SHOWN],
    )
