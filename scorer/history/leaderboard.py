"""The club's figures: who is best, and its records."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorer.history.career import Career, careers
from scorer.history.handicaps import handicaps
from scorer.history.records import records_of
from scorer.history.seat_stats import SeatStats

PODIUM = 3


@dataclass(frozen=True)
class RankedPlayer:
    place: int | None
    """None until they have finished a game."""
    career: Career
    handicap: int | None


class Leaderboard:
    def __init__(self, seat_stats: Sequence[SeatStats]) -> None:
        people = [seat for seat in seat_stats if seat.player]
        players = careers(people)
        self.ranking = _ranked(players)
        # Where everyone is new, as on one evening, nobody needs marking.
        self.marks_newcomers = len({career.is_established for career in players}) > 1
        self.games = len({seat.game for seat in people})
        self.finished_games = len({seat.game for seat in people if seat.finished})
        self.records = records_of(people)
        self.longest_streak = max(players, key=lambda one: one.longest_streak, default=None)

    @property
    def podium(self) -> list[RankedPlayer]:
        """The first three, unless a fourth is level with one of them or none of them has won."""
        top = [row for row in self.ranking if row.place and row.place <= PODIUM]
        return top if len(top) == PODIUM and top[0].career.wins else []


def _ranked(players: Sequence[Career]) -> list[RankedPlayer]:
    """By win rate, the established first. Equal rates, as they are shown, share the place."""
    players = sorted(
        players, key=lambda one: (_standing(one), one.sign * one.average.value, one.name)
    )
    standings, handicap = [_standing(career) for career in players], handicaps(players)
    return [
        RankedPlayer(
            standings.index(_standing(career)) + 1 if career.finished else None,
            career,
            handicap.get(career.player),
        )
        for career in players
    ]


def _standing(career: Career) -> tuple[bool, bool, int]:
    """Lower is better."""
    return not career.is_established, not career.finished, -(career.win_rate or 0)
