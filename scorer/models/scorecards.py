"""Reading a stored game into the rules' values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from scorer.models import Game, Seat
from scorer.rules import Hand, HoleScore, Rank, Ruleset, Tally, tally
from scorer.rules.entry import Entry
from scorer.services.rows import hands_of, seats_of


@dataclass(frozen=True)
class PlayedHole:
    number: int
    version: int
    entry_id: str
    entry: Entry
    score: HoleScore


@dataclass(frozen=True)
class Scorecard:
    """A whole game, in memory."""

    game: Game
    seats: Sequence[Seat]
    holes: Sequence[PlayedHole]

    @property
    def ruleset(self) -> Ruleset:
        return self.game.ruleset

    @cached_property
    def tally(self) -> Tally:
        return tally(
            [hole.score.points for hole in self.holes],
            [seat.stay for seat in self.seats],
            self.game.length,
            next((index for index, seat in enumerate(self.seats) if seat.deals_first), None),
        )

    @property
    def next_hole(self) -> int:
        return len(self.holes) + 1

    @property
    def dealer(self) -> Seat:
        return self.seats[self.tally.dealer]

    def hole(self, number: int) -> PlayedHole | None:
        return self.holes[number - 1] if 1 <= number <= len(self.holes) else None

    def totals_before(self, hole: int) -> Sequence[int]:
        if hole > 1:
            return self.tally.rows[hole - 2].totals
        return [standing.start for standing in self.tally.standings]

    def seats_in(self, hole: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.stay.includes(hole)]


def load(game: Game) -> Scorecard:
    return load_all([game])[0]


def load_all(games: Sequence[Game]) -> list[Scorecard]:
    """Read any number of games in two queries."""
    # Hands are read first, so that a player who joins meanwhile cannot leave one without a seat.
    rows = hands_of(games)
    seats: dict[int, list[Seat]] = {game.pk: [] for game in games}
    for seat in seats_of(games):
        seats[seat.game_id].append(seat)

    holes: dict[int, list[PlayedHole]] = {game.pk: [] for game in games}
    for (game_id, number, version, entry_id), group in groupby(rows, key=lambda row: row[:4]):
        entered, scores, points, closer = {}, {}, {}, None
        for *_, seat_id, cards, score, cost, closed in group:
            scores[seat_id], points[seat_id] = score, cost
            entered[seat_id] = _hand(cards, cost if score is None else score)
            if closed:
                closer = seat_id
        order = [seat.pk for seat in seats[game_id]]
        entry = Entry(entered, closer, points_only=None in scores.values())
        result = HoleScore(tuple(map(scores.get, order)), tuple(map(points.get, order)))
        holes[game_id].append(PlayedHole(number, version, entry_id, entry, result))
    return [Scorecard(game, seats[game.pk], holes[game.pk]) for game in games]


@lru_cache(maxsize=8192)
def _hand(cards: str, figure: int) -> Hand:
    return Hand(cards=tuple(map(Rank, cards.split()))) if cards else Hand(total=figure)
