"""One player's figures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean

from django.utils.translation import gettext as _

from scorer.display.charts import Chart, Series, line_chart
from scorer.history.seat_stats import SeatStats

CHARTED_GAMES = 30
FORM_GAMES = 5


@dataclass(frozen=True)
class Rate:
    value: float
    count: int
    """What it is a rate of."""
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


@dataclass(frozen=True)
class Extremes:
    """The best and worst of the whole games that had one length."""

    length: int
    best: SeatStats
    worst: SeatStats
    games: int


class Records:
    """The best and the worst of some outings."""

    outings: Sequence[SeatStats]

    @property
    def best_hole(self) -> SeatStats:
        return min(self.outings, key=lambda outing: outing.best)

    @property
    def worst_hole(self) -> SeatStats:
        return max(self.outings, key=lambda outing: outing.worst)

    @property
    def extremes(self) -> list[Extremes]:
        """For the three lengths that were played most. Starting totals are left out."""
        by_length = defaultdict(list)
        for outing in self.outings:
            if outing.is_whole:
                by_length[outing.length].append(outing)
        found = [
            Extremes(
                length,
                min(alike, key=lambda outing: outing.points),
                max(alike, key=lambda outing: outing.points),
                len({outing.game for outing in alike}),
            )
            for length, alike in by_length.items()
        ]
        return sorted(found, key=lambda extremes: (-extremes.games, -extremes.length))[:3]


class Career(Records):
    def __init__(self, outings: Sequence[SeatStats]) -> None:
        """They are one player's, oldest first, and there is at least one."""
        self.outings = outings
        self.player, self.name = outings[0].player, outings[0].name
        self.finished = [outing for outing in outings if outing.finished]
        self.wins = sum(outing.won for outing in outings)

    @cached_property
    def average(self) -> Rate | None:
        return _rate((outing.points, outing.holes) for outing in self.outings)

    @property
    def trend(self) -> tuple[float, float] | None:
        """The average of the last few games, and that of all before them."""
        recent, earlier = (
            _rate((outing.points, outing.holes) for outing in outings)
            for outings in (self.outings[-FORM_GAMES:], self.outings[:-FORM_GAMES])
        )
        return (recent.value, earlier.value) if recent and earlier else None

    @property
    def pairs(self) -> Rate | None:
        return _rate((outing.pairs or 0, outing.grids) for outing in self.outings)

    @property
    def knocks_held(self) -> Rate | None:
        """In per cent."""
        return _rate((100 * outing.knocks_held, outing.knocks) for outing in self.outings)

    @property
    def loss(self) -> Rate | None:
        return _rate((outing.loss or 0, outing.decisions or 0) for outing in self.outings)

    @cached_property
    def _runs(self) -> list[int]:
        """Each run of wins by its length, and each run of other results as 0."""
        runs = groupby(outing.won for outing in self.finished)
        return [len(list(run)) * won for won, run in runs] or [0]

    @property
    def longest_streak(self) -> int:
        return max(self._runs)

    @property
    def current_streak(self) -> int:
        return self._runs[-1]

    @property
    def average_chart(self) -> Chart | None:
        return _over_time([outing.average for outing in self.outings])

    @property
    def loss_chart(self) -> Chart | None:
        return _over_time([(o.loss or 0) / o.decisions for o in self.outings if o.decisions])

    def rivalries(self, everyone: Iterable[SeatStats]) -> list[Rivalry]:
        ranks = {outing.game: outing.rank for outing in self.finished}
        found: dict[int, Rivalry] = {}
        for other in everyone:
            if other.game in ranks and other.player and other.player != self.player:
                rivalry = found.setdefault(other.player, Rivalry(other.player, other.name or ""))
                rivalry.ahead += ranks[other.game] < other.rank
                rivalry.level += ranks[other.game] == other.rank
                rivalry.behind += ranks[other.game] > other.rank
        return sorted(found.values(), key=lambda rivalry: -rivalry.games)


def _rate(parts: Iterable[tuple[float, int]]) -> Rate | None:
    """From each game's amount, and its count of whatever the rate is per."""
    games = [(amount, count) for amount, count in parts if count]
    count = sum(count for _amount, count in games)
    return (
        Rate(sum(amount for amount, _count in games) / count, count, len(games)) if games else None
    )


def _over_time(figures: Sequence[float]) -> Chart | None:
    if len(figures) < 2:
        return None
    shown = range(max(0, len(figures) - CHARTED_GAMES), len(figures))
    form = [fmean(figures[max(0, game + 1 - FORM_GAMES) : game + 1]) for game in shown]
    series = [
        Series(_("Last five"), form, stressed=True),
        Series(_("Game"), figures[shown.start :]),
    ]
    return line_chart(series, first=shown.start + 1)
