"""The club's figures: who is best, and its records."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from scorer.history.career import Career, Records
from scorer.history.handicaps import handicaps
from scorer.history.seat_stats import SeatStats

# openskill's cautious estimate, on a scale where a newcomer has 1000.
FIRST_RATING, RATING_SCALE = 1000, 20


@dataclass(frozen=True)
class Entry:
    place: int
    career: Career
    rating: int
    handicap: int | None


class Leaderboard(Records):
    def __init__(self, outings: Sequence[SeatStats]) -> None:
        self.outings = [outing for outing in outings if outing.player]
        self.games = [list(seats) for _game, seats in groupby(outings, lambda outing: outing.game)]
        self.finished = [seats for seats in self.games if seats[0].finished and len(seats) > 1]

    @cached_property
    def entries(self) -> list[Entry]:
        by_player = defaultdict(list)
        for outing in self.outings:
            by_player[outing.player or 0].append(outing)
        rated, handicap = self._ratings(), handicaps(self.outings)
        ratings = {player: rated.get(player, FIRST_RATING) for player in by_player}
        entries = [
            Entry(
                1 + sum(other > ratings[player] for other in ratings.values()),
                Career(outings),
                ratings[player],
                handicap.get(player),
            )
            for player, outings in by_player.items()
        ]
        return sorted(entries, key=lambda entry: (entry.place, entry.career.name))

    @property
    def longest_streak(self) -> Career:
        return max((entry.career for entry in self.entries), key=lambda one: one.longest_streak)

    def _ratings(self) -> dict[int | str, int]:
        """Every bot of one level is rated as one player."""
        model = PlackettLuce()
        skills: dict[int | str, PlackettLuceRating] = defaultdict(model.rating)
        for seats in self.finished:
            who = [seat.player or seat.bot for seat in seats]
            ranks = [float(seat.rank) for seat in seats]
            rated = model.rate([[skills[one]] for one in who], ranks=ranks)
            skills.update((one, skill) for one, [skill] in zip(who, rated, strict=True))
        return {
            one: round(FIRST_RATING + RATING_SCALE * skill.ordinal())
            for one, skill in skills.items()
        }
