"""One player's figures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import floor

from scorer.display.charts import Chart, Series, line_chart
from scorer.history.seat_stats import SeatStats
from scorer.services.slow_work import giving_way

FEWEST_CHARTED_GAMES, CHARTED_GAMES = 3, 30
FORM_GAMES = 5
# Figures from fewer finished games or holes than these are marked, and set nobody else's.
ENOUGH_GAMES, ENOUGH_HOLES = 3, 27


@dataclass(frozen=True)
class Average:
    value: float
    count: int
    """The holes, hands, knocks or decisions that it is an average over."""
    games: int


@dataclass
class Rivalry:
    player: int
    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


class Career:
    def __init__(self, seat_stats: Sequence[SeatStats]) -> None:
        """They are one player's, oldest first, and there is at least one."""
        self.seat_stats = seat_stats
        self.player, self.name = seat_stats[0].player or 0, seat_stats[0].name
        self.sign = seat_stats[0].sign
        self.finished = [seat for seat in seat_stats if seat.finished]
        self.is_established = (
            len(self.finished) >= ENOUGH_GAMES
            and sum(seat.holes for seat in self.finished) >= ENOUGH_HOLES
        )
        holes = sum(seat.holes for seat in seat_stats)
        points = sum(seat.points for seat in seat_stats)
        self.average = Average(points / holes, holes, len(seat_stats))
        # Each run of wins by its length, and each run of other results as 0.
        runs = [len(list(run)) * won for won, run in groupby(s.won for s in self.finished)] or [0]
        self.wins, self.longest_streak, self.current_streak = sum(runs), max(runs), runs[-1]
        # In whole per cent, each finished game weighing by its length.
        won = _average((100 * seat.won * seat.length, seat.length) for seat in self.finished)
        self.win_rate = floor(won.value + 0.5) if won else None

    @property
    def lately(self) -> Average | None:
        """Per hole in the last few games, once there are more than those."""
        recent = ((seat.points, seat.holes) for seat in self.seat_stats[-FORM_GAMES:])
        return _average(recent) if len(self.seat_stats) > FORM_GAMES else None

    @property
    def pairs(self) -> Average | None:
        return _average((seat.pairs or 0, seat.grids) for seat in self.seat_stats)

    @property
    def closings_held(self) -> Average | None:
        """In per cent."""
        return _average((100 * seat.closings_held, seat.closings) for seat in self.seat_stats)

    @property
    def loss(self) -> Average | None:
        return _average((seat.loss or 0, seat.decisions or 0) for seat in self.seat_stats)

    @property
    def average_chart(self) -> Chart | None:
        return _over_time([(seat.points, seat.holes) for seat in self.seat_stats])

    @property
    def loss_chart(self) -> Chart | None:
        return _over_time([(s.loss or 0, s.decisions) for s in self.seat_stats if s.decisions])

    def rivalries(self, everyone: Iterable[SeatStats]) -> list[Rivalry]:
        ranks = {seat.game: seat.rank for seat in self.finished}
        found: dict[int, Rivalry] = {}
        for other in giving_way(everyone):
            if other.game in ranks and other.player and other.player != self.player:
                rivalry = found.setdefault(other.player, Rivalry(other.player, other.name or ""))
                rivalry.ahead += ranks[other.game] < other.rank
                rivalry.level += ranks[other.game] == other.rank
                rivalry.behind += ranks[other.game] > other.rank
        return sorted(found.values(), key=lambda rivalry: -rivalry.games)


def careers(seat_stats: Iterable[SeatStats]) -> list[Career]:
    by_player = defaultdict(list)
    for seat in giving_way(seat_stats):
        by_player[seat.player].append(seat)
    return [Career(own) for own in giving_way(by_player.values())]


def _average(parts: Iterable[tuple[float, int]]) -> Average | None:
    """From each game's amount, and its count of whatever the average is per."""
    games = [(amount, count) for amount, count in giving_way(parts) if count]
    if not games:
        return None
    amounts, counts = zip(*games, strict=True)
    return Average(sum(amounts) / sum(counts), sum(counts), len(games))


def _over_time(parts: Sequence[tuple[float, int]]) -> Chart | None:
    """From what ``_average`` takes: the latest games, against the average of them all."""
    average = _average(parts)
    if average is None or len(parts) < FEWEST_CHARTED_GAMES:
        return None
    shown = [amount / count for amount, count in parts[-CHARTED_GAMES:]]
    return line_chart([Series(shown)], first=len(parts) - len(shown) + 1, level=average.value)
